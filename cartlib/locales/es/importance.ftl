## FeatureImportance

importance-title = ¿Qué { -features } importan?
importance-noise-name = ruido puro
importance-shares = parte de la { -gain }, en entrenamiento
importance-drops = pérdida al barajar, en prueba
importance-intact = puntuación en prueba
importance-shuffled = al barajar
importance-data = ¿En qué { -features } se apoya un bosque? Empecemos por un árbol.
    .detail = Como control, añadimos una columna de números al azar.
    .note = Cada tarjeta y cada punto es un { -split }; las hojas no se dibujan. De una tabla ancha solo se ven las { -features } principales.
importance-ask = ¿Qué parte de la importancia se llevará la columna al azar?
    .answer = El { $share }, aunque no sabe nada del objetivo.
importance-gains = Cada { -split } paga su { -weighted-gain } a la { -feature } por la que pregunta.
    .note = La longitud de cada pieza es la { -gain } del nodo por su fracción de { $rows }.
importance-tree = { $count ->
        [0] Este árbol no tiene { -splits }.
        [one] Era el único { -split } de este árbol.
       *[other] Sumamos los { $count } { -splits }, grandes y pequeños.
    }
    .note = El total se escala al 100 %.
importance-forest = Promediamos { $count } árboles: es la importancia por impureza.
    .detail = En primer lugar, { $feature }.
    .note = Es feature_importances_ en scikit-learn.
importance-noise = El ruido puro se lleva el { $share }{ $beaten ->
        [0] {""}
        [one] , más que una { -feature } real
       *[other] , más que { $beaten } { -features } reales
    }.
    .detail = { $used ->
            [0] Este árbol no llega a usarlo.
            [one] Gana por suerte un { -split } de este árbol.
           *[other] Gana por suerte { $used } { -splits } de este árbol.
        }
    .note = Una columna con muchos valores ofrece muchos { -thresholds }, y la { -gain } se mide en entrenamiento.
importance-shuffle = Otra medida: barajar { $feature } entre { $rows } que el bosque no vio.
    .detail = { CAP($metric) }: de { $before } a { $after }.
    .note = El bosque no se reentrena. Es la media de { $repeats } permutaciones de { los } { $count } { $rows } de prueba.
importance-shuffle-noise = Ahora barajamos el ruido.
    .detail = { CAP($metric) }: de { $before } a { $after }.
importance-answer = { $exposed ->
        [yes] Con { $rows } nuev{ o }s, el ruido no vale casi nada.
       *[no] Aquí hasta barajar premia al ruido: la prueba es pequeña o tuvo mala suerte.
    }
    .detail = Es la importancia por permutación.
    .note = Los bigotes abarcan las permutaciones. Las { -features } correlacionadas se cubren entre sí, y ninguna medida indica causa.
