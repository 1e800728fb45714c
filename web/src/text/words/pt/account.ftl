account-title = Conta
account-alone = Não é preciso ter conta
account-sign-out = Sair
account-signed-out = Você saiu da conta.
account-choose = Escolha um nome
account-have-name = Já tem um nome?
account-have-name-about = Ao entrar, você recupera o saldo e o histórico desse nome. O que jogou aqui como visitante fica para trás e sai dos rankings.
account-data = Seus dados
account-data-about = Você pode baixar todas as suas partidas, jogadas e pagamentos.
account-delete = Excluir meus dados
account-delete-title = Excluir seus dados?
account-delete-keep = Manter
account-delete-confirm = Excluir para sempre
account-deleted = Seus dados foram excluídos.
account-signed-in = Você entrou como <name>{ $name }</name>
account-guest = Você está jogando como visitante.
account-alone-about = Seu saldo e suas partidas ficam neste computador. Para dividir um jackpot com outras pessoas, execute <b>jackpeak serve</b>.
account-choose-about = Com um nome, você leva seu saldo de { MONEY($balance) } e seu histórico a qualquer aparelho. Ele aparece ao lado dos seus resultados. Se esquecer a senha, peça um link a quem administra o servidor.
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
account-password-signs-out = Quando você salvar, seus outros aparelhos serão desconectados.
account-save-password = Salvar minha senha
account-password-changed = Sua senha mudou, e seus outros aparelhos foram desconectados.
account-rescue = Se você esqueceu a senha, ou não tem uma, pode criá-la agora.
account-devices = Seus aparelhos
account-devices-about = Entre na conta em outro aparelho, e seu saldo e seu histórico estarão lá também.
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
account-link-replaces-named = Você entrou como { $name }. Este link conecta este navegador ao jogador para quem foi criado.
account-link-replaces-guest = Este link conecta este navegador ao jogador para quem foi criado. O que você jogou aqui como visitante fica para trás.
account-link-use = Usar o link
account-link-stay = Ficar como estou
