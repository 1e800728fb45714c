settings-title = Ajustes
settings-large = Grande e nítido
settings-large-note = Cartas e letras grandes, em mesa lisa.
settings-stock-below = Monte embaixo
settings-stock-below-note = Com a tela na vertical.
settings-speed = Animação
settings-speed-name =
    { $speed ->
        [slow] Lenta
        [fast] Rápida
        [off] Sem
       *[normal] Normal
    }
settings-left-handed = Mesa para canhotos
settings-sound = Som
settings-play = Ao jogar
settings-tap-to-place = Tocar na carta e depois no destino
settings-four-colour = Baralho de quatro cores
settings-auto-flip = Virar cartas automaticamente
settings-auto-safe = Subir as cartas seguras às fundações
settings-klondike-figures = Mostrar pontos e relógio
settings-warn-undo = Avisar quando desfazer contar como ajuda
settings-table = Mesa
settings-back = Verso das cartas
settings-faces = Face das cartas
settings-faces-name =
    { $faces ->
        [picture] Clássica
        [clear] Nítida
       *[auto] Auto
    }
settings-look =
    { $name ->
        [emerald] esmeralda
        [midnight] meia-noite
        [claret] vinho
        [slate] ardósia
        [peaks] picos
        [deco] déco
        [lattice] treliça
       *[sunburst] sol
    }

language-title = Idioma
language-of-browser = O mesmo do navegador
language-about = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou. Para corrigir uma ou acrescentar outra, veja <b>docs/languages.md</b> no código do Jackpeak.
language-failed = Não foi possível carregar esse idioma. Na primeira vez, é preciso ter conexão e um navegador que guarde dados de sites.

share-title = Compartilhar esta mão
share-link = Link
share-copy = Copiar
share-about = Quem abrir recebe as mesmas cartas.
share-copied = Link copiado.
share-by-hand = O link está selecionado: copie-o manualmente.
share-local = Este endereço só abre no seu computador. Outra pessoa pode colar o link na página Treino do Jackpeak dela.
share-more = Outras formas de compartilhar
share-number = Número da mão
share-cards = Cartas
share-form = Formato
share-copy-cards = Copiar cartas
share-cards-copied = Cartas copiadas.
share-cards-by-hand = As cartas estão selecionadas: copie-as manualmente.
