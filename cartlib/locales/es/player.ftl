## El reproductor paso a paso

player-play = Reproducir
player-pause = Pausar
player-next = Paso siguiente
player-previous = Paso anterior
player-replay = Repetir este paso
player-speed = Velocidad
player-fullscreen = Pantalla completa
player-link = Enlace a este paso
player-steps = Pasos
player-step = Paso { $number }
player-transcript = Transcripción
player-answer = Respuesta
player-length = { $steps } { $steps ->
        [one] paso
       *[other] pasos
    } · { $seconds } s
player-keys = ← → o un mando: cambiar de paso · Espacio: reproducir · R: repetir · + −: velocidad · F: pantalla completa · T: transcripción
player-touch = Toca la imagen para avanzar, o desliza hacia cualquier lado.
player-unplayable = Este navegador no reproduce vídeo H.264. Abre la página en otro.

## El índice de varias animaciones

player-index-title = Árboles de decisión
player-index-summary = { $count } { $count ->
        [one] animación
       *[other] animaciones
    } para recorrer paso a paso, a tu ritmo.

## Las notas de una diapositiva

player-notes-choices = Opciones: { $choices }
player-notes-answer = Respuesta: { $answer }

## Hojas de preguntas

player-sheet-student = Ejercicios
player-sheet-solutions = Soluciones
player-sheet-name = Nombre
player-sheet-question = Pregunta { $number }
player-sheet-reveal = Lo que viene después
