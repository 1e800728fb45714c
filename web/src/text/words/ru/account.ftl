account-title = Аккаунт
account-alone = Аккаунт не нужен
account-sign-out = Выйти
account-signed-out = Вы вышли из аккаунта.
account-choose = Выберите имя
account-have-name = Уже есть имя?
account-have-name-about = После входа вы получите баланс и историю своего аккаунта. Партии, сыгранные здесь в роли гостя, не перенесутся и исчезнут из таблиц рекордов.
account-data = Ваши данные
account-data-about = Все партии, ходы и выплаты можно скачать.
account-delete = Удалить мои данные
account-delete-title = Удалить ваши данные?
account-delete-keep = Оставить
account-delete-confirm = Удалить навсегда
account-deleted = Ваши данные удалены.
account-signed-in = Вы вошли как <name>{ $name }</name>
account-guest = Вы играете как гость.
account-alone-about = Баланс и партии хранятся на этом компьютере. Чтобы играть с другими на общий джекпот, запустите <b>jackpeak serve</b>.
account-choose-about = Под своим именем вы получите баланс ({ MONEY($balance) }) и историю на любом устройстве. Другие игроки увидят имя рядом с вашими результатами. Если забудете пароль, попросите ссылку у хозяина клуба.
account-delete-named = Баланс, партии и результаты игрока <name>{ $name }</name> исчезнут навсегда. Если нужна копия, сначала скачайте их.
account-delete-guest = Баланс, партии и результаты <b>этого гостя</b> исчезнут навсегда. Если нужна копия, сначала скачайте их.
account-name = Имя
account-password = Пароль
account-password-note = Не короче 8 символов.
account-save = Сохранить имя
account-sign-in = Войти
account-show-typing = Показать пароль
account-yours = Данные для входа
account-yours-about = Под этим именем вы входите. Другие игроки видят его рядом с вашими результатами.
account-change-name = Сменить имя
account-new-name-note = Теперь входить нужно будет с новым именем.
account-change-password = Сменить пароль
account-old-password = Текущий пароль
account-new-password = Новый пароль
account-password-signs-out = На других устройствах придётся войти заново.
account-save-password = Сохранить пароль
account-password-changed = Пароль изменён. На других устройствах нужно войти заново.
account-rescue = Если вы забыли пароль или его нет, задайте его сейчас.
account-devices = Ваши устройства
account-devices-about = Войдите на другом устройстве — ваш баланс и история появятся и там.
account-add-device = Войти на другом устройстве
account-scan =
    Наведите камеру другого устройства на этот код. Он одноразовый и действует { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
account-code = QR-код ссылки
account-link = Или откройте на нём эту ссылку
account-link-title = Вход по ссылке
account-link-working = Входим…
account-link-replaces-named = Вы вошли как { $name }. По этой ссылке браузер войдёт в аккаунт игрока, для которого она создана.
account-link-replaces-guest = По этой ссылке браузер войдёт в аккаунт игрока, для которого она создана. Партии, сыгранные здесь в роли гостя, не перенесутся.
account-link-use = Войти по ссылке
account-link-stay = Оставить как есть
