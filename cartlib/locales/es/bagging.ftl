## Bagging

bagging-title = Bagging: promediar muchos árboles
bagging-data = Un árbol es inestable. ¿Pueden { los } mism{ o }s { ROWS($count) } dar algo más firme?
    .note = Bagging abrevia «bootstrap aggregating».
bagging-sample = remuestra bootstrap
bagging-ask = Sacamos { ROWS($count) } con reemplazo. ¿Cuánt{ o }s no salen nunca?
    .answer = Esta vez, { $never }. En una tabla grande, cerca del 37 %.
bagging-draw = Sacamos { ROWS($count) } al azar, devolviendo cada un{ o }.
    .note = La remuestra es tan grande como la tabla. El área de una marca indica cuántas veces salió.
bagging-tally = Repetid{ o }s: { $more }. Sin salir nunca: { $never }.
    .detail = { CAP(los) } que quedan fuera son los aros vacíos.
bagging-never = nunca
bagging-once = una vez
bagging-more = más de una vez
bagging-tree-number = árbol { $number }, con su remuestra
bagging-tree = Con esa remuestra crece un árbol entero. Guardamos su mapa.
    .note = Los árboles no se podan: de su varianza se ocupará el promedio.
bagging-average = Otra remuestra, otro árbol, y promediamos los mapas.
    .detail = { $classes ->
            [yes] El color se apaga donde los árboles discrepan.
           *[no] Cada lugar toma la media de las predicciones.
        }
    .note = Con clases se promedian las probabilidades de los árboles, no sus votos.
bagging-repeat = tres repeticiones
bagging-spread = dispersión
bagging-repeats = Lo repetimos todo con otros sorteos y comparamos.
    .detail = La dispersión mide cuánto difieren los promedios.
    .note = Es la desviación típica de la { $classes ->
            [yes] probabilidad
           *[no] predicción
        } entre { $repeats } repeticiones con { los } mism{ o }s { $rows }, en todo el plano.
bagging-many = { $verdict ->
        [lower] De 1 árbol a { $count }, la dispersión baja de { $first } a { $last }.
       *[other] La dispersión es { $first } con 1 árbol y { $last } con { $count }.
    }
    .note = Esta dispersión solo viene de los sorteos y decrece como 1/√B. La que viene de los propios datos permanece.
bagging-made-up = puntos inventados
bagging-single = árboles sueltos
bagging-prediction = predicción
bagging-steps = También sirve en regresión. Un árbol predice con unos pocos escalones.
    .note = 200 puntos con ruido sobre un seno, y al menos 12 por hoja. El error de prueba se mide en 2000 puntos nuevos.
bagging-curve = Al promediar { $count } árboles, los escalones se funden en una curva.
    .detail = { $verdict ->
            [lower] El error de prueba baja de { $first } a { $last }.
            [higher] Esta vez el error de prueba sube, de { $first } a { $last }.
           *[same] El error de prueba se queda en { $last }.
        }
    .note = Cada árbol salta en sitios distintos. El promedio sigue siendo una escalera, de muchos peldaños pequeños.
