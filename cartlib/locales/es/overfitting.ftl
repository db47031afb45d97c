## OverfittingCurve

overfitting-title = Sobreajuste: ¿hasta dónde crecer?
overfitting-training-rows = entrenamiento: { ROWS($count) }
overfitting-fold = bloque { $n }
overfitting-test-rows = { $hidden ->
        [yes] prueba (oculta)
       *[no] prueba
    }: { ROWS($count) }
overfitting-data = ¿Predice mejor un árbol más profundo?
    .detail = Queremos predecir { $pima ->
            [yes] la diabetes
           *[no] «{ $target }»
        } en { ROWS($count) }.
    .note = La profundidad es el máximo de preguntas que el árbol puede hacer sobre { un } { $row }.
overfitting-hold-out = Reservamos { ROWS($count) } como datos de prueba.
    .detail = El árbol solo aprende del resto.
    .note = { CAP(los) } { $rows } de prueba se eligen al azar y representan los casos nuevos que verá el árbol.
overfitting-baseline = { $measure ->
        [mse] Predecir siempre la media, { $label }, da un ECM de { $test } en prueba.
       *[accuracy] Responder siempre «{ $label }» acierta el { $test } en prueba.
    }
    .detail = Es nuestra referencia.
    .note = La referencia es un árbol sin preguntas. Su respuesta sale de { los } { $rows } de entrenamiento.
overfitting-baseline-label = referencia: { $test }
overfitting-stump = Con profundidad 1 hay un solo { -split }.
    .detail = { $measure ->
            [mse] Su ECM es { $train } en entrenamiento y { $test } en prueba.
           *[accuracy] Acierta el { $train } en entrenamiento y el { $test } en prueba.
        }
    .note = Cada hoja responde con la { $measure ->
            [mse] media
           *[accuracy] clase mayoritaria
        } de sus { $rows } de entrenamiento. Con otr{ o }s { $rows }, el { -threshold } podría cambiar.
overfitting-gap-label = brecha
overfitting-ask-curves = ¿Qué hará cada curva al crecer el árbol?
    .detail = Dibuja las dos, hasta la profundidad { $depth }.
    .answer = En entrenamiento nunca puede empeorar, y acaba en { $train }. En prueba empieza en { $first } y acaba en { $test }.
overfitting-change = { $measure ->
        [mse] de { $first } a { $test }
       *[accuracy] del { $first } al { $test }
    }
overfitting-deeper = Con profundidad { $depth }, { $measure ->
        [mse] el ECM en entrenamiento queda en { $train }
       *[accuracy] la { -accuracy } en entrenamiento llega al { $train }
    }.
    .detail = { $trend ->
            [worse] En prueba empeora: { overfitting-change }.
            [better] En prueba pasa { overfitting-change }.
           *[same] En prueba acaba donde empezó, en { $test }.
        }
    .note = Más profundidad nunca empeora el resultado en entrenamiento, así que ese resultado no sirve para elegirla.
overfitting-gap = { $verdict ->
        [overfit] { $trend ->
                [worse] Mejora
               *[other] Pasada la profundidad { $peak }, mejora
            } en entrenamiento y empeora en prueba: eso es sobreajuste.
        [harmless] Esta brecha mide el optimismo del entrenamiento.
       *[none] Aquí el árbol más profundo no abre brecha a favor del entrenamiento.
    }
    .detail = { $verdict ->
            [overfit] El árbol memoriza peculiaridades de sus { $rows }.
            [harmless] Aun así, ningún árbol menos profundo lo supera en prueba.
           *[none] En prueba le va al menos igual de bien.
        }
    .note = Una brecha pequeña es normal. La señal de alarma es que el resultado empeore en prueba mientras mejora en entrenamiento. Con poc{ o }s { $rows } de prueba, un bache aislado puede deberse al azar.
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
overfitting-folds = Pero elegir con los datos de prueba infla el resultado.
    .detail = Los ocultamos y dividimos el resto en { $folds } bloques.
    .note = Si { los } { $rows } de prueba ayudan a elegir, dejan de ser nuev{ o }s para el modelo. La curva de entrenamiento tampoco sirve: siempre favorece más profundidad.
overfitting-validate = Entrenamos con { $others } bloques, evaluamos con el otro y rotamos.
    .detail = Es la validación cruzada.
    .note = Cada curva fina es el resultado en un bloque de los árboles entrenados sin él.
overfitting-one-fold = un bloque
overfitting-mean = media de los bloques
overfitting-near = a menos de un error estándar
overfitting-choice = La mejor media se da con profundidad { $depth }.
    .detail = Ahí, los bloques varían entre { $low } y { $high }.
    .note = Otro reparto en bloques puede elegir otra profundidad.
overfitting-simplest = { $count ->
        [one] Ninguna otra queda a menos de un error estándar de la mejor.
       *[other] La elección no está clara: { $count } profundidades empatan, dado el ruido.
    }
    .detail = { $count ->
            [one] La profundidad { $depth } es una elección clara.
           *[other] Una regla habitual toma la menor: profundidad { $depth }.
        }
    .note = El error estándar mide el ruido de la mejor media: es la desviación típica de los bloques dividida entre la raíz de su número. Tomar el árbol menos profundo de la banda es la regla de un error estándar.
overfitting-pick-best = mejor media: profundidad { $depth } ({ leaves-counted })
overfitting-pick-simplest = la más simple: profundidad { $depth } ({ leaves-counted })
overfitting-scores = { $measure ->
        [mse] un ECM de
       *[accuracy] un
    }
overfitting-test = En prueba, la profundidad { $depth } da { overfitting-scores } { $test }{ $same ->
        [yes] {""}
       *[no] ; la profundidad { $simplest } da { overfitting-scores } { $other }
    }.
    .detail = { $same ->
            [yes] En la práctica, solo miramos estos datos una vez.
           *[no] En la práctica evaluaríamos solo una.
        }
    .note = Ninguna elección usó los datos de prueba, así que cada resultado es una estimación honesta, aunque ruidosa. La regla se fija de antemano: quedarnos con la que salga mejor sería volver a elegir con ellos.
overfitting-answer = { $verdict ->
        [overfit] Demasiado profundo: { $measure ->
                [mse] el ECM es { $train } en entrenamiento, pero sube a { $test } en prueba.
               *[accuracy] llega al { $train } en entrenamiento, pero cae al { $test } en prueba.
            }
       *[other] Solo los datos nuevos dicen hasta dónde crecer.
    }
    .detail = { $standing ->
            [near] Queda al nivel de
            [worse] Es peor que
           *[better] Aún supera
        } la referencia: { $baseline }.{ $picked ->
            [yes] {""}
           *[no] {" "}La profundidad elegida, { $pick }, da { overfitting-scores } { $other }.
        }
    .note = El resultado en entrenamiento siempre favorece más profundidad. La elegimos por validación cruzada y dejamos los datos de prueba para el final.
