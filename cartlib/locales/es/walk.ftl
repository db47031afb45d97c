## PredictionWalk

walk-title = Cómo predice un árbol
walk-tag = Pregunta { $number }
walk-gap = falta
walk-key = en cada hoja: entrenamiento  ·  debajo: { $rows } de prueba
walk-if = si
walk-and = y
walk-then = entonces
walk-between = { $low } < { $feature } ≤ { $high }
walk-more-conditions = { $count } más
walk-tree = Con { ROWS($count) }, este árbol aprendió a predecir { $iris ->
        [yes] la especie
       *[no] «{ $target }»
    }.
    .detail = ¿Qué hace con un caso que nunca ha visto?
    .note = Cada una de sus { $leaves } hojas cuenta { los } { $rows } de entrenamiento que llegaron a ella. En una hoja impura, la barra da las proporciones y la última cifra, el total.
walk-new = La estrella es { un } { $row } nuev{ o }: desconocemos su { $target }.
    .detail = { $plane ->
            [yes] Sus datos están en la esquina superior.
           *[no] La ficha recoge sus datos.
        } Entra por la raíz.
walk-ask-leaf = ¿A qué hoja llegará la estrella?
    .detail = Sigue sus datos desde la raíz.
    .answer = Responde { $answers }, y su hoja predice «{ $label }».
walk-question = ¿{ $rule }? { $gap ->
        [yes] Falta el dato, y los ausentes van
       *[no] Es { $value }, así que
    } { $yes ->
        [yes] { $gap ->
            [yes] a la izquierda
           *[no] { yes }
        }
       *[no] { $gap ->
            [yes] a la derecha
           *[no] { no }
        }
    }.
    .detail = En el entrenamiento { $count ->
            [one] pasó
           *[other] pasaron
        } por aquí { ROWS($count) }.
    .note = Solo se mira esta { -feature }. La otra rama no se visita.
walk-more = Responde del mismo modo { $count } { $count ->
        [one] pregunta
       *[other] preguntas
    } más.
walk-leaf = { $numeric ->
        [yes] La hoja responde { $label }.
       *[no] La hoja responde con su clase mayoritaria: «{ $label }».
    }
    .detail = { $numeric ->
            [yes] Es la media de { ROWS($count) } de entrenamiento.
           *[no] { $pure ->
                [yes] { $count ->
                    [one] Su únic{ o } { $row } de entrenamiento era
                   *[other] Sus { ROWS($count) } de entrenamiento eran
                } de esa clase.
               *[no] Es la clase de { $agreeing } de sus { ROWS($count) } de entrenamiento.
            }
        }
    .note = Todo lo que llega a esta hoja recibe la misma respuesta.
walk-rule = Leído en voz alta, el camino es una regla.
    .detail = El árbol explica su propia respuesta.
walk-merge = Las condiciones sobre una misma { -feature } se combinan en una sola.
    .note = Dos cotas dan un intervalo, o queda la más estricta.
walk-rules = Cada una de las { $count } hojas es una regla como esta{ $plane ->
        [yes] {" "}y un rectángulo del plano
       *[no] {""}
    }.
    .detail = Cada { $row } cumple exactamente una regla.
    .note = Un valor igual al { -threshold } responde que sí. Dos hojas hermanas pueden dar la misma respuesta: su { -split } redujo la impureza, y una es más segura que la otra.
walk-held-out = Ahora, { los } { ROWS($count) } de prueba, que el árbol nunca ha visto.
    .detail = { $sampled ->
            [yes] Seguimos a { $shown }, cada un{ o } por su camino.
           *[no] Cada un{ o } sigue su camino.
        }
    .note = El árbol no ve sus respuestas verdaderas. Nosotros sí: las muestran sus marcas.
walk-score = { $numeric ->
        [yes] En { ROWS($count) } de prueba, el error cuadrático medio es { $test }.
       *[no] El árbol clasifica bien { $right } de { los } { ROWS($count) }.
    }
    .detail = Una predicción es un camino de la raíz a una hoja.
    .note = En entrenamiento da { $train } y en prueba, { $test }. Solo la prueba dice cómo le irá con { $rows } nuev{ o }s.
