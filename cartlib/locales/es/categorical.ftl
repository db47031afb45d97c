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
categorical-gains = { -gain } frente a las demás regiones
categorical-share = { $share } compra
categorical-tried = probadas
categorical-best = mejor { -gain }
categorical-label-train = acierto al entrenar
categorical-label-test = acierto en prueba
categorical-data = ¿Qué regiones van a la izquierda y cuáles a la derecha?
    .detail = Las categorías no tienen orden: no hay { -threshold } que deslizar.
    .note = Cada marca es { un } { $row } inventad{ o }. El porcentaje sobre cada barra es su tasa de compra.
categorical-ask-count = ¿De cuántas formas se reparten { $levels } regiones en dos grupos?
    .detail = Ningún grupo puede quedar vacío.
    .answer = De { $count }. Cada región tiene dos opciones; se divide entre dos por simetría y se quita el reparto con un lado vacío.
categorical-groupings = Con k = { $levels } categorías hay { $count } particiones que probar.
    .detail = Con cada categoría más, el trabajo viene a duplicarse.
    .note = La { -gain } es la bajada de Gini. Cada partición se nombra por su lado más pequeño.
categorical-sort = Un atajo: ordenar las regiones por su tasa de compra.
    .note = Si se predice un número, se ordenan por la media.
categorical-cuts = Ahora bastan los k − 1 = { $cuts } { -splits } entre vecinas.
    .note = Ya ordenadas, las categorías se tratan como los valores de una { -feature } numérica.
categorical-winner = La mejor de estas { $cuts } es la mejor de las { $count }.
    .detail = Con dos clases, o con error cuadrático, siempre es así.
    .note = Con tres clases o más, ningún orden garantiza la mejor partición.
categorical-encoded = Los árboles de scikit-learn exigen codificar las categorías.
    .detail = Con columnas one-hot, un { -split } solo puede probar estas { $count }.
    .note = Un árbol así necesita varios { -splits } para formar un grupo de varias regiones.
categorical-noise = Agrupemos a { los } mism{ o }s { $rows } por un número de sorteo.
    .detail = Sus { $levels } niveles permiten { $count } particiones.
    .note = Los números se repartieron al azar: no dicen nada de quién compra.
categorical-lucky = { $wins ->
        [yes] Vence el sorteo: gana { $noise }, y la región, { $real }.
       *[no] El sorteo gana { $noise }, pero esta vez vence la región, con { $real }.
    }
    .detail = Entre tantas particiones, alguna acierta por suerte.
    .note = Con tan poc{ o }s { $rows } por nivel, en algunos niveles compran tod{ o }s por puro azar. Las líneas horizontales marcan la tasa de compra de cada lado.
categorical-ask-test = ¿Qué { -split } acertará más con { $rows } nuev{ o }s?
    .answer = Con { ROWS($count) }, la región acierta el { $real } y el número de sorteo, el { $noise }.
categorical-test = { $fails ->
        [yes] Con { $rows } nuev{ o }s, el { -split } del sorteo fracasa.
       *[no] Con { $rows } nuev{ o }s, esta vez el sorteo no sale peor.
    }
    .detail = Acierta el { $noise }; la región, el { $real }.
    .note = Las barras siguen en su sitio y ahora muestran la tasa de compra de { ROWS($count) } que la búsqueda nunca vio.
categorical-answer = Ordenar da la mejor partición, pero con muchos niveles influye la suerte.
    .detail = Compruébala con datos de prueba.
    .note = Cuidado con identificadores, códigos postales y referencias. Unir los niveles raros deja menos al azar.
