## OverfittingCurve

overfitting-title = Sobreajuste: ¿hasta dónde crecer?
overfitting-shape = profundidad { $depth }: { leaves-counted }
overfitting-training-rows = entrenamiento: { ROWS($count) }
overfitting-fold-rows = entrenamiento: { ROWS($count) } en { $folds } pliegues
overfitting-test-rows = prueba: { ROWS($count) }{ $testing ->
        [yes] {""}
       *[no] , sin usar
    }
overfitting-data = ¿Predice mejor un árbol más profundo?
    .detail = { $sampled ->
            [yes] Objetivo: { $target }. Usamos { $count } de { los } { ROWS($whole) }, al azar.
           *[no] Objetivo: { $target }. Tenemos { ROWS($count) }.
        }
    .note = La profundidad es el máximo de preguntas que el árbol puede hacer sobre { un } { $row }.
overfitting-hold-out = Reservamos { ROWS($count) } para la prueba.
    .detail = El árbol solo aprende del resto.
    .note = { CAP(los) } { $rows } de prueba se eligen al azar y representan los casos nuevos que verá el árbol.
overfitting-baseline = { $measure ->
        [mse] Predecir siempre la media, { $label }, da un ECM de { $test } en prueba.
       *[accuracy] Responder siempre «{ $label }» acierta el { $test } en prueba.
    }
    .detail = Esa es la referencia que hay que superar.
    .note = La referencia es un árbol sin preguntas. Su respuesta sale de { los } { $rows } de entrenamiento.
overfitting-baseline-label = referencia: { $test }
overfitting-stump = Con profundidad 1 hay una sola pregunta: { $rule }
    .detail = { $measure ->
            [mse] Su ECM es { $train } en entrenamiento y { $test } en prueba.
           *[accuracy] Acierta el { $train } en entrenamiento y el { $test } en prueba.
        }
overfitting-ask-curves = ¿Qué hará cada curva al crecer el árbol?
    .detail = Dibuja las dos, hasta la profundidad { $depth }.
    .answer = En entrenamiento nunca puede empeorar, y acaba en { $train }. En prueba empieza en { $first } y acaba en { $test }.
overfitting-deeper = Con profundidad { $depth }, { $measure ->
        [mse] el ECM en entrenamiento queda en { $train }
       *[accuracy] la { -accuracy } en entrenamiento llega al { $train }
    }.
    .detail = { $trend ->
            [worse] En prueba empeora: de { $first } a { $test }.
            [better] En prueba pasa de { $first } a { $test }.
           *[same] En prueba acaba donde empezó, en { $test }.
        }
    .note = Más profundidad nunca empeora el resultado en entrenamiento, así que ese resultado no sirve para elegirla.
overfitting-gap = { $verdict ->
        [overfit] Esta brecha es el sobreajuste.
        [harmless] Esta brecha mide el optimismo del entrenamiento.
       *[none] Aquí el árbol más profundo no abre brecha a favor del entrenamiento.
    }
    .detail = { $verdict ->
            [overfit] El árbol profundo ha memorizado casualidades de sus { $rows }.
            [harmless] Aun así, ningún árbol menos profundo lo supera en prueba.
           *[none] En prueba le va al menos igual de bien.
        }
overfitting-ask-depth = ¿Qué profundidad elegirías?
    .detail = ¿Y podrías seguir fiándote de su resultado en prueba?
    .answer = La curva de prueba es mejor con profundidad { $depth }. Pero una profundidad elegida con { los } { $rows } de prueba se ha ajustado a ell{ o }s, y su resultado también es optimista.
overfitting-peak = En prueba, la mejor profundidad es { $depth }.
    .detail = { $size ->
            [none] Pero empata con la profundidad { $second }.
           *[other] { $measure ->
                    [mse] Su ECM es { overfitting-only }un { $lead } menor que con profundidad { $second }.
                   *[accuracy] Supera a la profundidad { $second } por { overfitting-only }{ ROWS($lead) } de { $total }.
                }
        }
    .note = Con otr{ o }s { $rows } de prueba, el óptimo podría moverse.
overfitting-only = { $size ->
        [slim] solo{" "}
       *[other] {""}
    }
overfitting-folds = Elegir mirando la prueba la invalidaría.
    .detail = Mejor repartimos el entrenamiento en pliegues.
    .note = Si { los } { $rows } de prueba ayudan a elegir, dejan de ser nuev{ o }s para el modelo.
overfitting-validate = Por turnos, cada pliegue evalúa árboles entrenados con los demás.
    .detail = Es la validación cruzada.
overfitting-one-fold = un pliegue
overfitting-mean = media
overfitting-near = dentro de un error estándar
overfitting-choice = La media de los pliegues elige la profundidad { $depth }.
    .detail = { $count ->
            [one] Ninguna otra se le acerca.
           *[other] La elección no es nítida: { $count } profundidades casi empatan.
        }
    .note = La banda abarca todos los pliegues. El error estándar es su desviación típica en la mejor profundidad, dividida por la raíz de su número. Otro reparto puede elegir otra profundidad; entre las casi empatadas suele preferirse la menor.
overfitting-chosen = elegida
overfitting-test = Solo ahora ponemos a prueba la elección: { $measure ->
        [mse] ECM{" "}
       *[accuracy] {""}
    }{ $test }.
    .detail = { $at_peak ->
            [yes] Los pliegues dieron con la mejor profundidad en prueba.
           *[no] No es la mejor en prueba: ambas curvas tienen ruido.
        }
    .note = La prueba no intervino en la elección, así que este resultado es una estimación honesta. El óptimo de la curva de prueba debe algo a la suerte, y la elección de los pliegues también.
overfitting-answer = { $verdict ->
        [overfit] Más profundidad ajusta mejor lo ya visto, pero no siempre lo nuevo.
       *[other] Solo los datos nuevos dicen hasta dónde crecer.
    }
    .detail = { $same ->
            [yes] Aquí los pliegues eligieron el árbol más profundo que probamos.
           *[no] En prueba: { $test } con { leaves-counted } y { $other } con { $most }.
        }
