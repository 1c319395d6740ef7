spoken-by = { $name }: { $text }

setup_natural = Я могу звучать гораздо живее. Для этого нужно один раз скачать голос с сайта Hugging Face, максимум { count-megabytes }. Нажмите Enter, чтобы скачать, или наберите ноль, чтобы оставить этот голос.
natural_fetching = Скачиваю живой голос, максимум { count-megabytes }. Подождите или нажмите Enter, чтобы начать без него.
count-megabytes = { $count } { $count ->
    [few] мегабайта
   *[other] мегабайт
}
natural_progress = Скачиваю голос: { count-percent }.
natural_heading = Голос { $count }%
natural_measuring = Подбираю лучший голос для этого компьютера.
natural_ready = Вот мой живой голос.
natural_later = Когда он скачается, я перейду на него между играми.
natural_next-best = Лучший голос скачать не удалось, так что возьму этот.
natural_not-at-hand = Нужный голос не установлен или не говорит на этом языке, так что я возьму механический. Запустите "narrator fetch", когда будет сеть, или выберите другой движок.
natural_unavailable = Живой голос скачать не удалось, так что оставлю нынешний.
natural_too-slow = Для живого голоса этот компьютер слабоват, так что оставлю нынешний.
natural_stepped-down = Компьютер не успевает, поэтому перехожу на голос попроще.
natural_ask = Живой голос нужно один раз скачать с huggingface.co, до { $count } МБ. Нажмите Enter, чтобы скачать, или введите 0, чтобы обойтись без него:
natural_notice = Живой голос скачивается с huggingface.co, до { $count } МБ. Чтобы обойтись без него, нажмите Ctrl-C или укажите --robotic.
natural_trial = Никто не видел, как ушёл пекарь, и никто не слышал скрипа двери.

equipment_natural-stopped = Живой голос перестал работать, поэтому говорит голос попроще.
natural_not-installed = Для живого голоса нужна библиотека piper-tts, а она не установлена. Ей нужен 64-битный Python, лучше всего 3.13.
natural_bad-name = «{ $text }» — не название голоса Piper. Они выглядят так: «ru_RU-dmitri-medium».
natural_mute = { $model } не говорит. Удалите { $path } и выполните «narrator fetch».
natural_cannot-prepare = Голос в { $path } не удалось подготовить. Нужно 700 мегабайт памяти и 330 свободных на диске.
