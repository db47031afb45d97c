## ScratchVsSklearn

scratch-title = Nuestro árbol y el de scikit-learn
scratch-ours = Nuestro árbol
scratch-sklearn = scikit-learn
scratch-rival = Su rival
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
    }, en orden de { $feature }
scratch-heap = { $count } { $count ->
        [one] semilla
       *[other] semillas
    } { $ours ->
        [yes] con nuestro { -split }
       *[no] con otro
    }
scratch-stump-row = Tocón: { $rule }
scratch-constant-row = Siempre «{ $label }»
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
scratch-trees = ¿Coincide un árbol programado desde cero con el de scikit-learn?
    .detail = Ambos aprenden de { los } mism{ o }s { ROWS($count) }, hasta profundidad { $depth }.{ $encoded ->
            [yes] {" "}Categorías en one-hot.
           *[no] {""}
        }{ $sampled ->
            [yes] {" "}Muestra: { $used } de { $total }.
           *[no] {""}
        }
    .note = Los árboles están tumbados: la raíz queda a la izquierda y el sí va hacia arriba.
scratch-ask-same = Mismos datos, misma regla: ¿pueden discrepar dos programas correctos?
    .detail = Compara los árboles y razona tu respuesta.
    .answer = Sí, allí donde dos { -splits } ganan exactamente lo mismo. { scratch-tally }
scratch-root = { $verdict ->
        [forced] Los dos empiezan por { $rule }.
        [tie] Empezamos por { $rule }, pero otro { -split } gana lo mismo.
       *[different] Empezamos por { $rule }, y scikit-learn no.
    }
    .detail = Un { -split } es obligado si gana más que cualquier otro.
scratch-match = Comparemos el resto, nodo a nodo.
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
scratch-tie = Con est{ o }s { ROWS($count) }, dos { -splits } ganan exactamente lo mismo.
    .detail = Ninguno es un error.
    .note = Son { $ours } y { $rival }.
scratch-seeds = En un empate tomamos el primero; scikit-learn baraja las { -features }.
    .detail = Elige otro con { $others } de { $count } semillas.
    .note = Cada aro es un ajuste con su propio random_state. Fija esa semilla para obtener siempre el mismo árbol.
scratch-scores = { $all ->
        [yes] Los dos árboles predicen lo mismo para { los } { ROWS($count) } de prueba.
       *[no] Los dos árboles predicen lo mismo para { $same } de { ROWS($count) } de prueba.
    }
    .detail = { $measure ->
            [accuracy] Las barras muestran la { -accuracy }.
           *[mse] Las barras muestran el ECM: cuanto más cortas, mejor.
        }
scratch-lead = { $winner ->
        [none] En prueba, iguala a nuestro árbol.
        [tree] En prueba, nuestro árbol lo supera{ scratch-margin }.
       *[stump] En prueba, supera a nuestro árbol{ scratch-margin }.
    }
scratch-margin = { $measure ->
        [accuracy] {" "}por { ROWS($count) } de { $total }
       *[mse] {""}
    }
scratch-ask-stump = ¿Qué tal le iría en prueba a un árbol de una sola pregunta?
    .answer = { scratch-lead }
scratch-stump = Un tocón hace una sola pregunta.
    .detail = { scratch-lead }
    .note = Compara siempre con un tocón y con una respuesta fija. Una ventaja pequeña puede ser suerte al elegir los datos de prueba.
scratch-answer = { $verdict ->
        [same] Los dos árboles hacen los mismos { -splits }.
        [ties] Los dos árboles coinciden siempre que no hay empate.
       *[different] Aquí los árboles difieren incluso sin empate.
    }
    .detail = { scratch-tally }
    .note = Un árbol más profundo tiene nodos más pequeños, y en ellos hay más empates.
