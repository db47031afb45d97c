## ScratchVsSklearn

scratch-title = Nuestro árbol y el de scikit-learn
scratch-ours = Nuestro árbol
scratch-sklearn = scikit-learn
scratch-split-ours = Nuestro { -split }
scratch-split-sklearn = El de scikit-learn, esta vez
scratch-split-rival = Su rival
scratch-yes-up = el «{ yes }» va hacia arriba
scratch-folded = se dibujan { $shown } de { $depth } niveles
scratch-label-forced = { $count ->
        [one] obligado
       *[other] obligados
    }
scratch-label-tie = { $count ->
        [one] empate
       *[other] empates
    }
scratch-label-unmatched = sin pareja
scratch-gain = { -gain } { $gain }
scratch-lineup = { $all ->
        [yes] { los } { ROWS($count) }
       *[no] { $shown } de { los } { ROWS($count) }
    }, ordenad{ o }s por { $feature }
scratch-heap = { $ours ->
        [yes] scikit-learn elige el nuestro
       *[no] y otro,
    } { $count } { $count ->
        [one] vez
       *[other] veces
    }
scratch-stump-row = Tocón: { $rule }
scratch-constant-row = Siempre «{ $label }»
scratch-opening = ¿Coincide un árbol programado desde cero con el de la biblioteca scikit-learn?
    .detail = El nuestro aprende a predecir { $pima ->
            [yes] la diabetes
           *[no] «{ $target }»
        } con { ROWS($count) }, hasta profundidad { $depth }.
    .note = El árbol está tumbado, con la raíz a la izquierda. Dos hojas hermanas pueden compartir clase: aun así, su { -split } redujo la impureza.{ $pima ->
            [yes] {" "}El IMC es el índice de masa corporal, la presión es la diastólica, el pliegue se mide en el tríceps y los antecedentes puntúan la diabetes en la familia.
           *[no] {""}
        }
scratch-tally = De { $count } { $count ->
        [one] { -split }
       *[other] { -splits }
    }, { $forced } { $forced ->
        [one] es obligado
       *[other] son obligados
    }{ $ties ->
        [0] {""}
        [one] {" "}y 1 es un empate
       *[other] {" "}y { $ties } son empates
    }.
scratch-trees = Damos a scikit-learn los mismos datos y la misma configuración.
    .detail = { $encoded ->
            [yes] Ambos reciben una columna 0/1 por categoría.
           *[no] {""}
        }
    .note = scikit-learn es la biblioteca habitual de aprendizaje automático en Python. También elige el { -split } de mayor { -gain }, es decir, el que más reduce la impureza.
scratch-ask-same = Mismos datos, mismo método: ¿pueden discrepar dos programas correctos?
    .detail = Los dos eligen el { -split } de mayor { -gain }.
    .answer = Sí, allí donde dos { -splits } dan exactamente la misma { -gain }. { scratch-tally }
scratch-root = { $verdict ->
        [forced] Los dos empiezan por { $rule }.
        [tie] Empezamos por { $rule }, pero otro { -split } da la misma { -gain }.
       *[different] Empezamos por { $rule }, y scikit-learn no.
    }
    .detail = La marca señala un { -split } obligado: ningún otro reduce tanto la impureza.
scratch-match = Comparamos el resto, nodo a nodo{ $ties ->
        [0] .
       *[other] : el signo igual señala un empate en { -gain }.
    }
    .detail = { scratch-tally }{ $below ->
            [0] {""}
           *[other] {" "}Donde los árboles ya se han separado hay { $below } sin pareja.
        }
    .note = Dos nodos se comparan si les llegan { los } mism{ o }s { $rows } de entrenamiento.
scratch-different = En { $count } { $count ->
        [one] nodo
       *[other] nodos
    }, scikit-learn no da con el mejor { -split }.
    .detail = Una causa conocida: redondea los valores a 32 bits.
    .note = Centrar y reescalar las columnas mantiene separados sus valores.
scratch-tie = Con est{ o }s { ROWS($count) }, dos { -splits } dan exactamente la misma { -gain }.
    .detail = Forman { $same ->
            [yes] los mismos grupos
           *[no] grupos distintos
        }: lo muestran { los } { $rows } subrayad{ o }s.
    .note = Los dos son válidos: son { $ours } y { $rival }. Se subraya el lado más pequeño del nuestro.
scratch-seeds = { $within ->
        [yes] Dentro de una { -feature }, cada programa desempata a su manera.
       *[no] Si empatan, tomamos la primera { -feature }; scikit-learn las baraja antes.
    }
    .detail = Lo ejecutamos con { $count } semillas aleatorias, y con { $others } elige otro { -split }.
    .note = Cada raya es una ejecución de scikit-learn con su propia semilla, random_state, que fija cómo baraja. Nuestro orden es el de las columnas de la tabla. Barajar bien no garantiza un reparto a medias.
scratch-scores = Ahora, { ROWS($count) } de prueba, que ninguno ha visto.
    .detail = Los dos coinciden en { $all ->
            [yes] { los } { $count }
           *[no] { $same } de { los } { $count }
        }. { $measure ->
            [accuracy] Las barras muestran la { -accuracy }.
           *[mse] Las barras muestran el ECM: cuanto más cortas, mejor.
        }
    .note = Las predicciones se comparan una a una. Dos { -splits } distintos solo discrepan en los casos que llegan a su nodo y que envían a respuestas distintas.
scratch-lead = { $winner ->
        [none] En prueba, iguala a nuestro árbol.
        [tree] En prueba, nuestro árbol { scratch-margin }.
       *[stump] En prueba, el tocón { scratch-margin }.
    }
scratch-margin = { $measure ->
        [accuracy] acierta { $count } { $count ->
            [one] caso
           *[other] casos
        } más, de un total de { $total }
       *[mse] tiene menos error
    }
scratch-ask-stump = ¿Es un buen resultado? ¿Qué tal le iría en prueba a un árbol de un solo { -split }?
    .answer = { scratch-lead }
scratch-stump = Lo comparamos con un tocón: un árbol de un solo { -split }.
    .detail = { scratch-lead }
    .note = En inglés, «stump». Una ventaja pequeña puede ser suerte al elegir los datos de prueba.
scratch-constant = Responder siempre «{ $label }» { $measure ->
        [accuracy] acierta el { $score }
       *[mse] da un ECM de { $score }
    } en prueba.
    .detail = Conviene comparar todo árbol con estas dos referencias.
    .note = Es el árbol sin ningún { -split }: una sola hoja.
scratch-answer = { $verdict ->
        [same] Los dos árboles hacen los mismos { -splits }.
        [ties] Los dos árboles coinciden siempre que no hay empate.
       *[different] Aquí los árboles difieren incluso sin empate.
    }
    .detail = { scratch-tally }
    .note = Un árbol más profundo tiene nodos más pequeños, y en ellos hay más empates.
