### The TriPeaks marathon.

marathon-name = Марафон
marathon-start = Начать
marathon-resume = Марафон: этап { $board }
marathon-rule-chain = Проходите этап за этапом: времени всё меньше.
marathon-rule-bonus = Очки дают серии, остаток колоды и оставшиеся секунды.
marathon-rule-end = Любой этап можно пройти. Одно поражение — и конец.
marathon-rules-shows = Три этапа, на каждый всё меньше времени
marathon-board = Этап
marathon-total = Всего
marathon-spoken = Этап { $board }. Всего { $points }.
marathon-ends = Марафон закончится. Ваши очки: { $points }.
marathon-hint-cost = С советом весь этот марафон не попадёт в рекорды.
marathon-cleared = Этап { $board } пройден!
marathon-runs = Серии
marathon-stock-bonus = Колода
marathon-next = Этап { $board }: { $grade }, { $time }
marathon-boards-cleared = Пройдено этапов
marathon-new-best = Новый рекорд!
marathon-best = Рекорд: { $points }
marathon-new = Новый марафон
marathon-most-boards = Рекорд этапов
marathon-history = Марафон, этап { $board }
