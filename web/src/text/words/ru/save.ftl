save-heading = Ваши партии
save-about = В файле сохранения — баланс, рекорды и недоигранные партии. Он загружается на любом устройстве.
save-to-file = Сохранить в файл
save-load = Загрузить файл
save-afresh = Начать с нуля
save-checking = Проверяем файл…
save-keep = Оставить как есть
save-load-title = Загрузить этот файл?
save-load-about = Он заменит баланс, джекпот, рекорды и недоигранные партии на этом устройстве. Отменить это нельзя.
save-load-confirm = Заменить из файла
save-here = Сейчас
save-in-file = В файле
save-balance = Баланс
save-jackpot = Джекпот
save-unfinished = Не доиграно
save-saved =
    Сохранено { $when }, в файле { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }.
save-set-aside = Повреждено и не откроется: { $games }.
save-afresh-title = Начать с нуля?
save-afresh-about = Ваш баланс ({ MONEY($balance) }), джекпот, рекорды и недоигранные партии будут стёрты навсегда. Если они могут понадобиться, сначала сохраните их в файл.
save-afresh-confirm = Стереть и начать с нуля
save-in-doubt =
    Ответа нет, но, возможно, всё получилось. Прежде чем повторять, проверьте баланс и историю.
