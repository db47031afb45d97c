## CategoricalSplit

categorical-title = Cortar por categorías
categorical-row = cliente
    .plural = clientes
    .gender = masculine
categorical-column-region = región
categorical-column-raffle = número de sorteo
categorical-class-0 = no compra
categorical-class-1 = compra
categorical-level-north = norte
categorical-level-south = sur
categorical-level-east = este
categorical-level-west = oeste
categorical-level-centre = centro
categorical-gains = { -gain } (Gini): este grupo frente al resto
categorical-share = compra el { $share }
categorical-predicts = predice: { $label }
categorical-pooled = tasa de compra de cada lado
categorical-label-groupings = particiones
categorical-tried = particiones probadas
categorical-best = mejor { -gain }
categorical-data = ¿Qué regiones van a la izquierda y cuáles a la derecha?
    .detail = Predecimos cuáles de { ROWS($count) } compran. Sin orden entre regiones, no hay { -threshold }.
    .note = Cada marca es { un } { $row } inventad{ o }. El porcentaje sobre cada barra es su tasa de compra.
categorical-ask-count = ¿De cuántas formas se reparten { $levels } regiones en dos grupos?
    .detail = Ninguno puede quedar vacío, e intercambiarlos no cuenta.
    .answer = De { $count }. Cada región tiene dos opciones; se divide entre dos por simetría y se quita el reparto con un lado vacío.
categorical-groupings = Con k = { $levels } categorías hay { $count } particiones; las nombramos por su grupo menor.
    .detail = Cada categoría adicional duplica aproximadamente el trabajo.
    .note = Cada categoría va a la izquierda o a la derecha; los repartos simétricos cuentan una vez, y uno de los que quedan tiene un lado vacío. La { -gain } es la reducción del índice de Gini.
categorical-sort = Un atajo: ordenamos las regiones por su tasa de compra.
    .note = Si se predice un número, se ordenan por la media.
categorical-cuts = Ahora probamos solo los k − 1 = { $cuts } { -splits } entre barras contiguas.
    .note = Ya ordenadas, las categorías se tratan como los valores de una { -feature } numérica.
categorical-winner = El mejor de estos { $cuts } { -splits } da la mejor de las { $count } particiones.
    .detail = Con dos clases, siempre es así.
    .note = La { -gain } crece al alejar las tasas de los dos lados, y el mejor { -split } nunca las intercala. Para predecir un número con error cuadrático vale lo mismo, ordenando por la media. Con tres clases o más, ningún orden garantiza la mejor partición.
categorical-encoded = La biblioteca scikit-learn exige números: por ejemplo, una columna 0/1 por región.
    .detail = Así cada { -split } aparta una sola región{ $less ->
            [yes] : el primero logra { $alone }, no { $best }.
           *[no] : el primero logra la misma { -gain }, { $best }.
        }
    .note = Es la codificación «one-hot». Un árbol así necesita varios { -splits } para formar un grupo de varias regiones.
categorical-noise = Asignamos al azar a cada { $row } un número de sorteo, del 1 al { $levels }.
    .detail = Como categorías, permiten { $count } particiones.
    .note = Los números se repartieron al azar y por igual: vari{ o }s { $rows } comparten cada uno, y no dicen nada de quién compra.
categorical-lucky = { $wins ->
        [yes] El sorteo logra más { -gain } que la región: { $noise } frente a { $real }.
       *[no] Esta vez el sorteo no supera en { -gain } a la región: { $noise } frente a { $real }.
    }
    .note = Un árbol que dispone de las dos columnas elige la de mayor { -gain }.
categorical-ask-test = ¿Qué { -split } acertará más con { $rows } nuev{ o }s?
    .answer = Con { ROWS($count) }, la región acierta el { $real } y el número de sorteo, el { $noise }.
categorical-test = { $fails ->
        [yes] Con { $rows } de prueba, nunca vist{ o }s, el sorteo falla: acertaba por azar.
       *[no] Con { $rows } de prueba, nunca vist{ o }s, esta vez el sorteo no sale peor.
    }
    .detail = Acierta el { $noise }; la región, el { $real }; una moneda acertaría la mitad.
    .note = Las barras siguen en su sitio y ahora muestran la tasa de compra de { ROWS($count) } que la búsqueda nunca vio. La población es la misma: las tasas cambian porque la muestra de entrenamiento era pequeña.
categorical-answer = Ordenar da la mejor partición, pero con muchas categorías influye la suerte.
    .detail = Hay que comprobarla con datos nuevos.
    .note = Cuidado con identificadores, códigos postales y referencias. Unir las categorías raras deja menos al azar.
