## ExtraTrees

extra-title = Extra-Trees: { -thresholds } al azar
extra-made-up = datos simulados, pues la tabla no da un plano
extra-data = Si vamos a promediar árboles, ¿hace falta el mejor { -threshold }?
    .detail = { $simulated ->
            [yes] Lo probamos en la raíz, con { ROWS($count) } simulad{ o }s.
           *[no] Lo probamos en la raíz, con { ROWS($count) }.
        }
    .note = «Extra» abrevia «extremely randomized»: árboles extremadamente aleatorios.
extra-tried = { -thresholds } probados
extra-search = Un nodo normal prueba los { $count } { -thresholds } y se queda con el mejor.
    .note = Cada gráfica muestra la { -gain } de cada { -threshold } en una { -feature }.
extra-draw = Extra-Trees prueba un { -threshold } al azar por { -feature } ofrecida: mucho menos trabajo.
    .detail = { $verdict ->
            [lower] En el último ejemplo, el mejor de los dos logra { $gain }; la búsqueda, { $best }.
           *[other] En el último ejemplo hubo suerte: iguala el { $best } de la búsqueda.
        }
    .note = El { -threshold } es uniforme entre el menor y el mayor valor del nodo, así que no hay que ordenar nada. De los cuatro ejemplos, el más típico se muestra al final.
extra-searched = bagging: { -thresholds } óptimos, con remuestras bootstrap
extra-drawn = Extra-Trees: { -thresholds } al azar, con tod{ o }s { los } { $rows }
extra-tree = Un solo árbol sin podar, de uno u otro tipo, traza rectángulos de bordes nítidos.
    .note = Ambos ven las dos { -features }. Los árboles del bagging difieren por sus remuestras; Extra-Trees no las necesita, pues el azar ya los hace distintos.
extra-ask = Promediamos { $count } árboles de cada tipo. ¿Qué mapa será más suave?
    .answer = { $smoother ->
            [yes] El de Extra-Trees: sus { -splits } caen en sitios distintos en cada árbol.
           *[no] Suele serlo el de Extra-Trees, pero con estos datos no.
        }
extra-average = { $smoother ->
        [yes] Con { $count } árboles, los { -thresholds } al azar dan el mapa más suave.
       *[no] Con { $count } árboles, aquí el mapa de Extra-Trees no es más suave.
    }
    .detail = Los { -splits } óptimos tienden a repetirse; los aleatorios se dispersan.
    .note = La suavidad se mide con el salto cuadrático medio entre píxeles vecinos.
extra-model-tree = árbol sin podar
    .detail = sin límite
extra-model-pruned = árbol podado
    .detail = profundidad { $depth }
extra-model-linear = { $classes ->
        [yes] regresión logística
       *[no] regresión ridge
    }
    .detail = referencia lineal
extra-model-bagging = bagging
    .detail = remuestras bootstrap
extra-model-forest = bosque aleatorio
    .detail = bootstrap, { $drawn } { $drawn ->
            [one] { -feature }
           *[other] { -features }
        } por nodo
extra-model-extra = Extra-Trees
    .detail = sin bootstrap, { $drawn } { $drawn ->
            [one] { -feature }
           *[other] { -features }
        } por nodo
extra-singles = ¿Predice igual de bien? Pasamos a «{ $table }», primero con tres modelos individuales.
    .detail = { $task }
    .note = Cuanto más, mejor. Todos los modelos usan los mismos bloques.
extra-ensembles = Con { $count } árboles, el bagging logra { $bagging }; el bosque, { $forest }; y Extra-Trees, { $extra }.
    .note = No se ha ajustado ningún hiperparámetro. Un árbol sin podar está seguro de cada respuesta, y la precisión media lo penaliza.
extra-answer = { $verdict ->
        [same] Sin buscar { -thresholds }, Extra-Trees rinde casi igual que el bosque: { $extra } frente a { $forest }.
        [higher] Aquí Extra-Trees supera al bosque: { $extra } frente a { $forest }.
       *[lower] Aquí el bosque supera a Extra-Trees: { $forest } frente a { $extra }.
    }
    .detail = { $verdict ->
            [same] Lo supera en { $wins } de { $folds } bloques; la diferencia es menor que la variación entre ellos.
           *[other] La diferencia es mayor que la variación entre bloques.
        }
    .note = Cada línea sigue un bloque. Unos bloques son más difíciles que otros: comparamos a lo largo de las líneas.
extra-axis = { $metric } · puntos: { $folds } bloques de validación cruzada · raya: su media
