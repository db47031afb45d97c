## RegressionSteps

regression-title = Regresión: predecir a escalones
regression-flat = { un } { $row }
regression-prediction = predicción
regression-truth = curva real
regression-sse = SCE
regression-threshold = { -threshold }
regression-no-data = aquí acaban los datos
regression-mean-label = media
regression-said = árbol: { $prediction }
regression-true = real: { $truth }
regression-flats = ¿Cómo predice un árbol un número, como el alquiler?
    .note = Cada marca es { un } { $row }; hay { $count }. El árbol solo preguntará por su área.
regression-mean = Una sola hoja predice la media: { $mean }.
    .detail = Cada desviación es un residuo.
    .note = Ningún otro número da una suma de residuos al cuadrado menor.
regression-squares = Elevamos los residuos al cuadrado y sumamos: { $sse }.
    .detail = Es la SCE, la suma de cuadrados del error.
    .note = La SCE es el área total de los cuadrados. Hace el papel que Gini tiene con las clases.
regression-ask-cut = ¿Qué { -split } deja los cuadrados más pequeños?
    .detail = Cada lado predecirá su propia media.
    .answer = { $rule }: la SCE baja de { $before } a { $after }.
regression-cuts = Probamos los { $count } { -splits }, con una media a cada lado.
    .note = Los candidatos son los puntos medios entre áreas vecinas.
regression-best = { $rule } gana: la SCE baja de { $before } a { $after }.
    .detail = Las hojas predicen { $left } y { $right }.
regression-deeper = { $perfect ->
        [yes] Con profundidad { $depth }, cada { $row } tiene su escalón: SCE { $sse }.
       *[no] Cortamos otra vez cada lado y la SCE queda en { $sse }.
    }
    .note = Una SCE pequeña en entrenamiento dice poco sobre { $rows } nuev{ o }s.
regression-curve = ¿Conviene un ajuste perfecto? Veamos { ROWS($count) } con ruido sobre una curva.
    .note = La curva es un seno. Se reservan más { $rows } del mismo origen para la prueba.
regression-coarse = La profundidad 1 es tosca: solo dos escalones.
    .detail = El ECM es la SCE por { $row }.
regression-about-right = { $better ->
        [yes] La profundidad { $depth } sigue bien la curva.
       *[no] La profundidad { $depth } afina los escalones, sin provecho.
    }
    .detail = El ECM en prueba pasa de { $before } a { $after }.
    .note = La película toma esta profundidad de la curva de prueba, a modo de ejemplo. En la práctica se elige por validación cruzada.
regression-noise = La profundidad { $depth } persigue el ruido.
    .detail = { $worse ->
           *[no] Esta vez el ECM en prueba no empeora: { $after }.
            [yes] El error baja en entrenamiento, pero en prueba sube a { $after }.
        }
    .note = Hasta la curva real fallaría en prueba por culpa del ruido, así que ese error no puede llegar a 0.
regression-widen = Volvemos a la profundidad { $depth } y miramos más allá de los datos.
regression-ask-beyond = ¿Qué predice el árbol en x = { $x }?
    .answer = { $prediction }, la media de su última hoja, igual que para cualquier x mayor. El valor real es { $truth }.
regression-beyond = La curva continúa, pero la predicción se queda plana.
    .detail = Un árbol predice las medias de sus hojas: no puede extrapolar.
    .note = En x = { $x } el árbol dice { $prediction } y el valor real es { $truth }. Lo mismo ocurre a la izquierda de los datos.
