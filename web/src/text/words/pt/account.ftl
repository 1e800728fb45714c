account-title = Conta
account-alone = Não é preciso ter conta
account-sign-out = Sair
account-signed-out = Você saiu da conta.
account-choose = Escolha um nome
account-have-name = Já tem um nome?
account-have-name-about = Entre para recuperar seu saldo e seu histórico. O que você jogou aqui como visitante fica para trás.
account-forgot = Esqueceu a senha? Peça um link a quem administra o servidor.
account-data = Seus dados
account-data-about = Baixe suas partidas, jogadas e pagamentos.
account-delete = Excluir meus dados
account-delete-title = Excluir seus dados?
account-delete-keep = Manter
account-delete-confirm = Excluir para sempre
account-deleted = Seus dados foram excluídos.
account-signed-in = Você entrou como <name>{ $name }</name>
account-guest = Você está jogando como visitante.
account-alone-about = Seu saldo e suas partidas ficam neste computador. Para dividir um jackpot com outras pessoas, execute <b>jackpeak serve</b>.
account-choose-about = Leve seu saldo de { MONEY($balance) } e seu histórico a qualquer aparelho. Seu nome aparece ao lado dos seus resultados.
account-delete-named = O saldo, as partidas e os resultados de <name>{ $name }</name> serão excluídos para sempre. Se quiser uma cópia, baixe-a antes.
account-delete-guest = O saldo, as partidas e os resultados <b>deste visitante</b> serão excluídos para sempre. Se quiser uma cópia, baixe-a antes.
account-name = Nome
account-password = Senha
account-password-note = Pelo menos 8 caracteres.
account-save = Salvar meu nome
account-sign-in = Entrar
account-show-typing = Mostrar o que digito

account-yours = Como você entra
account-yours-about = Os outros veem seu nome ao lado dos seus resultados, e é com ele que você entra.
account-change-name = Mudar o nome
account-new-name-note = De agora em diante, você entra com o novo nome.
account-change-password = Mudar a senha
account-old-password = Senha atual
account-new-password = Nova senha
account-password-signs-out = Seus outros aparelhos serão desconectados.
account-save-password = Salvar minha senha
account-password-changed = Sua senha mudou, e seus outros aparelhos foram desconectados.
account-rescue = Esqueceu a senha? Você pode criar outra agora.
account-rescue-over = O link dava uma hora para isso, e ela acabou. Digite sua senha atual ou peça um novo link.
account-no-password = Você ainda não tem senha. Crie uma para poder entrar de novo.
account-sign-out-title = Criar uma senha antes?
account-no-way-back = Você não tem senha, então não poderá entrar de novo.
account-save-sign-out = Salvar e sair
account-sign-out-anyway = Sair mesmo assim
account-devices = Seus aparelhos
account-devices-about = Jogue em outro celular ou computador, com o mesmo saldo e o mesmo histórico.
account-add-device = Conectar outro aparelho
account-scan =
    { $minutes ->
        [one] Aponte a câmera dele para este código. Vale uma só vez, por um minuto.
       *[other] Aponte a câmera dele para este código. Vale uma só vez, por { $minutes } minutos.
    }
account-code = Código QR do link
account-link = Ou abra este link nele

account-link-title = Entrar com um link
account-link-working = Entrando…
account-link-ask = Entrar como <name>{ $name }</name>?
account-link-ask-guest = Entrar como o visitante deste link?
account-link-replaces-named = A conta de { $name } será desconectada deste navegador.
account-link-replaces-guest = O que você jogou aqui como visitante fica para trás.
account-link-use = Usar o link
account-link-stay = Agora não
