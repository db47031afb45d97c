## PredictionWalk

walk-title = Cómo predice un árbol
walk-tag = Pregunta { $number }
walk-gap = falta
walk-key = hojas: entrenamiento; debajo: prueba
walk-if = si
walk-and = y
walk-then = entonces
walk-between = { $low } < { $feature } ≤ { $high }
walk-more-conditions = { $count } más
walk-tree = Este árbol aprendió de { ROWS($count) }.
    .detail = ¿Qué hace con un caso que nunca ha visto?
    .note = Cada una de sus { $leaves } hojas muestra { los } { $rows } de entrenamiento que llegaron a ella.
walk-new = Llega { un } { $row } nuev{ o }, sin dato de { $target }.
    .detail = Entra por la raíz.
walk-ask-leaf = ¿A qué hoja llegará?
    .detail = Responde cada pregunta con sus valores.
    .answer = A una hoja que responde { $label }, a profundidad { $count }.
walk-question = ¿{ $rule }? { $gap ->
        [yes] Falta el dato, y los huecos van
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
walk-leaf = La hoja responde { $label }.
    .detail = { $numeric ->
            [yes] Es la media de { ROWS($count) } de entrenamiento.
           *[no] { $pure ->
                [yes] Es la única clase que vio en el entrenamiento, en { ROWS($count) }.
               *[no] Es la clase de { $agreeing } de sus { ROWS($count) } de entrenamiento.
            }
        }
    .note = Todo lo que llega a esta hoja recibe la misma respuesta.
walk-rule = Leído en voz alta, el camino es una regla.
    .detail = El árbol explica su propia respuesta.
walk-rules = Cada una de las { $count } hojas es una regla así{ $plane ->
        [yes] , y una caja del plano
       *[no] {""}
    }.
    .detail = Cada { $row } cumple exactamente una.
    .note = Dos cotas de una misma { -feature } se funden en un intervalo, o en la más estricta.
walk-held-out = Ahora, { ROWS($count) } que reservamos para la prueba.
    .detail = { $sampled ->
            [yes] Seguimos a { $shown }, cada cual por su camino.
           *[no] Cada cual sigue su camino.
        }
    .note = El árbol no ve sus respuestas verdaderas. Nosotros sí: las muestran sus marcas.
walk-score = { $numeric ->
        [yes] En { ROWS($count) } de prueba, el error cuadrático medio es { $test }.
       *[no] El árbol acierta { $right } de { ROWS($count) }.
    }
    .detail = Una predicción es un camino de la raíz a una hoja.
    .note = En entrenamiento da { $train } y en prueba, { $test }. Solo la prueba dice cómo le irá con { $rows } nuev{ o }s.
