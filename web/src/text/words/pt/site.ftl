site-offer-close = Fechar
site-keep-title = Guarde suas partidas
site-keep-installable =
    Este navegador pode apagá-las. Instale o Jackpeak para reduzir esse risco, ou salve uma cópia.
site-keep-by-menu = Este navegador pode apagá-las. Se puder, instale o Jackpeak pelo menu dele, e salve uma cópia para carregar em Ajustes.
site-keep-apple = O Safari as apaga após sete dias sem uso, a não ser que você jogue pela Tela de Início. Salve uma cópia e toque em Compartilhar e Adicionar à Tela de Início. Lá o Jackpeak começa vazio: carregue a cópia em Ajustes.
site-keep-installed = Elas ficam só neste aparelho. Uma cópia salva pode ser carregada em Ajustes, aqui ou em outro.
site-keep-install = Instalar
site-keep-save = Salvar uma cópia
site-update-title = Há uma nova versão
site-update-keeps = Suas partidas e seu saldo ficam como estão.
site-update-other-tabs = O Jackpeak está aberto em outra aba ou janela. Feche-a primeiro.
site-update-now = Atualizar
site-storage-failed = Não é possível acessar suas partidas. Tentando de novo…
site-not-downloaded = Esta parte do Jackpeak ainda não está no seu aparelho. Conecte-se e tente de novo.
site-erased-title = Suas partidas foram apagadas
site-erased = Este navegador perdeu seu saldo e suas partidas. Se você os salvou em um arquivo, carregue-o para recuperá-los.
site-lasting =
    { $lasting ->
        [yes] Este navegador vai manter suas partidas, a não ser que você limpe os dados dele.
       *[no] Este navegador pode apagar suas partidas. Salve-as em um arquivo de vez em quando.
    }
site-offline =
    { $state ->
        [ready] Pronto para jogar sem internet.
        [never] Aqui o Jackpeak só funciona com internet.
       *[storing] Ainda não está pronto para jogar sem internet. Fique online por um momento.
    }
