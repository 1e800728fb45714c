learn-title = Работа над ошибками
learn-about = Позиции из ваших партий, где можно было увидеть ход получше.
learn-game = Игра
learn-all = Все
learn-puzzles = Задачи
learn-reviewing = Тренер разбирает ваши партии…
learn-waiting =
    На разборе ещё { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }…
learn-solved = Решено { $solved } из { $all }
learn-all-solved = Всё решено
learn-all-solved-about = Новые задачи появляются из сыгранных партий. Любую из этих можно решить снова.
learn-start = Решить задачу
learn-play = Сыграть партию
learn-when = { $day }, ход { $move }
learn-solved-kind = Решено: { $kind }
learn-empty = Ошибок для разбора пока нет. Когда тренер найдёт ошибку в законченной партии, здесь появится задача. <link>Сыграть партию</link>
puzzle-of = { GAME($game) }, ход { $move }
puzzle-set = Найдите ход получше
puzzle-about = Сделайте его на столе. Знать закрытые карты для этого не нужно.
puzzle-same = Так вы и сыграли
puzzle-wrong = Есть ход получше
puzzle-again = Попробуйте другой или посмотрите ответ.
puzzle-shown = Теперь сделайте этот ход
puzzle-best = Верный ход
puzzle-as-good = Ваш ход примерно так же хорош
puzzle-played = Вы сыграли
puzzle-yours = Ваш ответ
puzzle-show = Показать
puzzle-skip = Пропустить
puzzle-review = Разбор
puzzle-next = Дальше
