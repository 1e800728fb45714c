learn-title = Работа над ошибками
learn-about = Найдите ходы, которые упустили в своих партиях.
learn-game = Игра
learn-all = Все
learn-all-kinds = Все задачи
learn-puzzles = Задачи
learn-reviewing = Тренер разбирает ваши партии…
learn-waiting =
    На разборе ещё { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }…
learn-solved = Решено { $solved } из { $all }
learn-solved-list = Решённые задачи
learn-all-solved = Всё решено
learn-all-solved-about = Играйте ещё, и появятся новые задачи.
learn-start = Решить задачу
learn-play = Сыграть партию
learn-empty = Задач пока нет. Они появляются из ошибок в ваших партиях. <link>Сыграть партию</link>
puzzle-set = Найдите ход получше
puzzle-about = Сделайте его на столе.
puzzle-same = Так вы и сыграли
puzzle-wrong = Есть ход получше
puzzle-again = Попробуйте другой.
puzzle-shown = Теперь сделайте этот ход
puzzle-best = Верный ход
puzzle-as-good = Ваш ход примерно так же хорош
puzzle-played = Вы сыграли
puzzle-yours = Ваш ответ
puzzle-show = Показать
puzzle-skip = Пропустить
puzzle-review = Разбор
puzzle-next = Дальше
