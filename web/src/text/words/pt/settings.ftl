settings-title = Ajustes
settings-large = Grande e nítido
settings-large-note = Números enormes, letras grandes e mesa lisa.
settings-stock-below = Monte embaixo
settings-stock-below-note = Sob o polegar, com a tela em pé.
settings-speed = Animação
settings-speed-name =
    { $speed ->
        [slow] Lenta
        [fast] Rápida
        [off] Sem
       *[normal] Normal
    }
settings-left-handed = Mesa para canhotos
settings-left-handed-note = Inverte os lados da mesa.
settings-sound = Som
settings-four-colour = Baralho de quatro cores
settings-four-colour-note = Duas cores quentes e duas frias.
settings-auto-flip = Virar cartas automaticamente
settings-auto-flip-note = Carta virada não dá para desfazer.
settings-auto-safe = Subir as cartas seguras
settings-auto-safe-note = As que não fazem mais falta nas colunas.
settings-klondike-flip = As cartas viram sozinhas
settings-klondike-safe = As cartas seguras sobem sozinhas
settings-ask-marking = Avisar quando desfazer contar como ajuda
settings-practice = Treino
settings-light = Luz “Tem saída?”
settings-light-note = Diz se ainda dá para vencer.
settings-table = Mesa
settings-back = Verso das cartas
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
share-about = Ele dá as mesmas cartas, desde o início.
share-copied = Link copiado.
share-by-hand = O link está selecionado: copie-o manualmente.
share-local = Este endereço só abre no seu computador. Outra pessoa pode colar o link na página Treino do Jackpeak dela.
share-number = Número da mão
share-cards = Cartas
share-form = Formato
share-copy-cards = Copiar cartas
share-cards-copied = Cartas copiadas.
share-cards-by-hand = As cartas estão selecionadas: copie-as manualmente.
