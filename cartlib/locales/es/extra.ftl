## ExtraTrees

extra-title = Extra-Trees: { -thresholds } al azar
extra-made-up = puntos inventados, pues la tabla no da un plano
extra-data = ¿De verdad necesita un árbol del bosque el mejor { -threshold }?
    .note = Empezamos por un solo nodo: la raíz.
extra-tried = { -thresholds } probados
extra-search = Un nodo normal prueba los { $count } { -thresholds } y se queda con el mejor.
    .note = Cada gráfica muestra la { -gain } de cada { -threshold } en una { -feature }.
extra-draw = Extra-Trees sortea un { -threshold } por { -feature } y se queda con el mejor.
    .detail = { $verdict ->
            [lower] El último sorteo gana { $gain }; la búsqueda, { $best }.
           *[other] El último sorteo tuvo suerte e iguala el { $best } de la búsqueda.
        }
    .note = El sorteo es uniforme entre el menor y el mayor valor del nodo. No hay que ordenar nada.
extra-searched = { -thresholds } buscados
extra-drawn = { -thresholds } sorteados
extra-tree = Un solo árbol entero, de uno u otro tipo, pinta cajas de bordes duros.
    .note = Ambos ven las dos { -features }. El que busca usa una remuestra bootstrap; Extra-Trees usa tod{ o }s { los } { $rows }.
extra-ask = Promediamos { $count } árboles de cada tipo. ¿Qué mapa será más suave?
    .answer = { $smoother ->
            [yes] El sorteado: sus { -splits } caen en sitios distintos en cada árbol.
           *[no] Suele serlo el sorteado, pero con estos datos no.
        }
extra-average = { $smoother ->
        [yes] Con { $count } árboles, los { -thresholds } sorteados dan el mapa más suave.
       *[no] Con { $count } árboles, aquí el mapa sorteado no es más suave.
    }
    .detail = Los { -splits } buscados tienden a repetirse; los sorteados se reparten.
    .note = La suavidad se mide con el salto cuadrático medio entre píxeles vecinos.
extra-model-tree = árbol entero
    .detail = sin límite
extra-model-pruned = árbol podado
    .detail = profundidad { $depth }
extra-model-linear = { $classes ->
        [yes] regresión logística
       *[no] regresión ridge
    }
    .detail = referencia lineal
extra-model-bagging = bagging
    .detail = sortea { $rows }
extra-model-forest = bosque aleatorio
    .detail = sortea { $drawn } { $drawn ->
            [one] { -feature }
           *[other] { -features }
        } por nodo
extra-model-extra = Extra-Trees
    .detail = sortea { -features } y { -thresholds }
extra-singles = ¿Y predice bien? En { $table }, primero los modelos sueltos.
    .detail = Los puntos son { $folds } pliegues de validación cruzada; la barra, su media.
    .note = Se mide { $metric }: cuanto más, mejor. Todos los modelos usan los mismos pliegues.
extra-ensembles = Un árbol entero logra { $tree }. El mejor conjunto de { $count }, { $best }.
    .note = No se ha ajustado ningún hiperparámetro.
extra-answer = { $verdict ->
        [same] Sortear { -thresholds } rinde casi igual que buscarlos: { $extra } frente a { $forest }.
        [higher] Aquí Extra-Trees supera al bosque: { $extra } frente a { $forest }.
       *[lower] Aquí el bosque supera a Extra-Trees: { $forest } frente a { $extra }.
    }
    .detail = { $verdict ->
            [same] La diferencia cabe en la dispersión entre pliegues.
           *[other] La diferencia supera la dispersión entre pliegues.
        }
    .note = La banda es el rango de los pliegues de Extra-Trees.
