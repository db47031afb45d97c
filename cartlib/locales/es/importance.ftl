## FeatureImportance

importance-title = ¿Qué { -features } importan?
importance-noise-name = ruido puro
importance-shares = porcentaje de la { -gain }, en entrenamiento
importance-drops = caída de { $metric } al permutar
importance-intact = { $metric } en prueba
importance-shuffled = al permutar
importance-data = ¿En qué { -features } se apoya un bosque?
    .detail = { $task } Como control, añadimos una columna de números al azar.
    .note = Empezamos por uno de sus árboles. De una tabla ancha solo se ven las { -features } principales.
importance-ask = Al sumar todos los { -splits } del bosque, ¿qué parte se llevará el ruido?
    .answer = El { $share }, aunque no sabe nada del objetivo.
importance-gains = La { -weighted-gain } de cada { -split } se suma a la { -feature } que usa.
    .note = La { -gain } es la caída de la impureza. Al ponderarla, un { -split } cercano a la raíz cuenta más.
importance-tree = { $count ->
        [0] Este árbol no tiene { -splits }.
        [one] Era el único { -split } de este árbol.
       *[other] Sumamos los { $count } { -splits }, grandes y pequeños.
    }
    .note = El total se escala al 100 %.
importance-forest = El promedio de { $count } árboles es la importancia por impureza.
    .detail = Mide cuánta impureza elimina cada { -feature }. El primer puesto es para «{ $feature }».
    .note = Es feature_importances_ en scikit-learn.
importance-noise = El ruido puro se lleva el { $share }{ $beaten ->
        [0] {""}
        [one] {" "}y supera a una de las { -features } originales
       *[other] {" "}y supera a { $beaten } de las { -features } originales
    }.
    .detail = { $used ->
            [0] Este árbol no llega a usarlo.
            [one] Con tantos { -thresholds } que probar, en este árbol logra un { -split } por pura suerte.
           *[other] Con tantos { -thresholds } que probar, en este árbol logra { $used } { -splits } por pura suerte.
        }
    .note = El azar ayuda sobre todo en nodos pequeños y profundos, y la { -gain } se mide en entrenamiento. Una columna con pocos valores tiene pocas ocasiones así.
importance-shuffle = Ahora permutamos «{ $feature }» en { $rows } de prueba, que el bosque no ha visto.
    .detail = Rompemos su relación con «{ $target }»: el resultado { $rises ->
            [yes] sube
           *[no] baja
        } { $change }.
    .note = El bosque no se reentrena. Es la media de { $repeats } permutaciones de { los } { $count } { $rows } de prueba. En pantalla están { los } que el bosque puntúa más alto y más bajo.
importance-shuffle-noise = Hacemos lo mismo con el ruido.
    .detail = El resultado { $rises ->
            [yes] sube
           *[no] baja
        } { $change }.
importance-answer = { $exposed ->
        [yes] Esta es la importancia por permutación, más fiable: el ruido no vale casi nada.
       *[no] Aquí hasta la importancia por permutación premia al ruido: hay pocos datos de prueba o mala suerte.
    }
    .detail = La importancia por impureza le daba el { $share }.
    .note = Un bigote que llega a cero no muestra un efecto claro. Las { -features } correlacionadas pueden suplirse entre sí al permutar una. Ninguna de las dos medidas indica causa.
importance-whiskers = { $rows } de prueba · bigotes: rango de { $repeats } permutaciones
importance-pieces = barra bajo cada tarjeta: { -gain } del { -split } × su fracción de { $rows }
importance-crown = un árbol: cada tarjeta o punto es un { -split }; no se ven las hojas
importance-excerpt = { $shown } de { los } { $count } { $rows } de prueba
