## Bagging

bagging-title = Bagging: promediar muchos árboles
bagging-data = Un árbol es inestable. ¿Podemos estabilizar la predicción con { los } mism{ o }s { ROWS($count) }?
    .detail = { $simulated ->
            [yes] Son datos simulados, de dos clases.
           *[no] { $task }
        }
    .note = Inestable quiere decir de varianza alta: con otros datos saldría un árbol muy distinto.
bagging-sample = remuestra bootstrap
bagging-ask = Sacamos { ROWS($count) } con reemplazo. ¿Cuánt{ o }s no saldrán, más o menos?
    .answer = Esta vez, { $never }. Lo esperable es cerca del 37 %.
bagging-draw = Sacamos { ROWS($count) } al azar, con reemplazo: pueden repetirse.
    .note = La remuestra es tan grande como la tabla. El área de una marca indica cuántas veces salió.
bagging-tally = { $never ->
        [one] 1 no salió
       *[other] { $never } no salieron
    } y { $more ->
        [one] 1 salió
       *[other] { $more } salieron
    } más de una vez.
    .detail = Las marcas huecas quedaron fuera; las grandes se repitieron.
bagging-never = nunca
bagging-once = una vez
bagging-more = más de una vez
bagging-tree-number = árbol { $number }, con su remuestra
bagging-tree = Con esa remuestra entrenamos un árbol sin podar y guardamos su mapa.
    .note = Las franjas finas son hojas que aíslan muy poc{ o }s { $rows }. De la varianza de los árboles se ocupará el promedio.
bagging-average = Remuestreamos, entrenamos y promediamos los mapas: eso es el bagging.
    .detail = { $classes ->
            [yes] A la izquierda, el promedio: su color se apaga si los árboles discrepan.
           *[no] A la izquierda, cada lugar toma la media de las predicciones.
        }
    .note = Bagging abrevia «bootstrap aggregating». Con clases promedia probabilidades, que en árboles sin podar son fracciones de votos, y predice la clase más probable.
bagging-repeat = 3 de los { $repeats } promedios
bagging-spread = dispersión
bagging-repeats = Construimos { $repeats } promedios con { los } mism{ o }s { $rows }.
    .detail = La dispersión es la desviación típica entre esos promedios.
    .note = Es la de la { $classes ->
            [yes] probabilidad
           *[no] predicción
        }, en todo el mapa. El eje de B es logarítmico.
bagging-many = { $verdict ->
        [lower] De 1 árbol a { $count }, la dispersión por remuestreo baja de { $first } a { $last }.
       *[other] La dispersión es { $first } con 1 árbol y { $last } con { $count }.
    }
    .detail = Es solo parte de la varianza: con otros datos, el mapa sí cambiaría.
    .note = Esta dispersión decrece como 1/√B. La que viene de los propios datos permanece: es el mínimo de la película del bosque aleatorio.
bagging-made-up = datos simulados
bagging-single = árboles individuales
bagging-prediction = predicción
bagging-steps = En otra tabla predecimos un número: un árbol pequeño da escalones toscos.
    .detail = Aquí cada hoja conserva al menos { $leaf } puntos.
    .note = { $count } puntos con ruido sobre un seno. El error de prueba se mide en otros 2000.
bagging-curve = Al promediar { $count } árboles, los escalones se funden en una curva.
    .detail = { $verdict ->
            [lower] En puntos no vistos, el error cuadrático medio (ECM) baja de { $first } a { $last }.
            [higher] Esta vez, el error cuadrático medio (ECM) en puntos no vistos sube de { $first } a { $last }.
           *[same] En puntos no vistos, el error cuadrático medio (ECM) se queda en { $last }.
        }
    .note = Cada árbol salta en sitios distintos. El promedio sigue siendo una escalera, de muchos escalones pequeños.
