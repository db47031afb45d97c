## RegressionSteps

regression-title = Regresión: predicción escalonada
regression-flat = { un } { $row }
regression-prediction = predicción
regression-truth = curva verdadera
regression-sse = SCR
regression-threshold = { -threshold }
regression-no-data = sin datos de entrenamiento
regression-mean-label = media
regression-said = árbol: { $prediction }
regression-true = valor real: { $truth }
regression-flats = ¿Cómo puede un árbol predecir un número, por ejemplo el alquiler?
    .detail = Conocemos la superficie y el alquiler de { ROWS($count) }.
    .note = El árbol solo preguntará por la superficie. Atención a las unidades: una superficie de 4 son 40 m², y un alquiler de 5, 500 €.
regression-mean = Una sola hoja predice la media: { $mean }.
    .detail = Cada desviación es un residuo.
    .note = Ningún otro número da una suma de residuos al cuadrado menor.
regression-squares = Elevamos los residuos al cuadrado y sumamos: { $sse }.
    .detail = Es la SCR, la suma de cuadrados de los residuos.
    .note = La SCR es el área total de los cuadrados. Hace el papel que el índice de Gini tiene con las clases.
regression-ask-cut = ¿Qué { -split } da los cuadrados más pequeños?
    .detail = Cada lado predecirá su propia media.
    .answer = { $rule }: la SCR baja de { $before } a { $after }.
regression-cuts = Probamos los { $count } { -splits }, con una media a cada lado.
    .note = Los candidatos son los puntos medios entre superficies vecinas.
regression-best = { $rule } es el mejor { -split }: la SCR baja de { $before } a { $after }.
    .detail = Las hojas predicen { $left } y { $right }: { $leftEuros } € y { $rightEuros } €.
    .note = Cuanto mayor es la predicción de una hoja, más avanza su tono en la escala de color.
regression-deeper = { $perfect ->
        [yes] Con profundidad { $depth }, cada { $row } tiene su escalón: SCR { $sse }.
       *[no] Con otro nivel de { -splits }, profundidad { $depth }, la SCR baja a { $sse }.
    }
    .note = Una SCR pequeña en entrenamiento dice poco sobre { $rows } nuev{ o }s.
regression-curve = ¿Conviene un ajuste perfecto? Otro ejemplo: { ROWS($count) } con ruido en torno a una curva.
    .detail = Otr{ o }s { $tested }, que el árbol no ve, son de prueba.
    .note = La curva es un seno. { CAP(los) } { $rows } de entrenamiento y de prueba tienen el mismo origen.
regression-coarse = Con profundidad 1, el ajuste es burdo: dos escalones.
    .detail = El ECM es la SCR dividida entre el número de { $rows }.
regression-about-right = { $better ->
        [yes] Con profundidad { $depth }, elegida por validación cruzada, sigue mejor la curva.
       *[no] Con profundidad { $depth } hay más escalones, sin provecho.
    }
    .detail = El ECM en prueba pasa de { $before } a { $after }.
    .note = Esta profundidad se eligió por validación cruzada en cinco bloques, así que puede no ser el mínimo de la curva de prueba.
regression-noise = Con profundidad { $depth }, el árbol se ajusta al ruido.
    .detail = { $worse ->
           *[no] Esta vez el ECM en prueba no empeora: { $after }.
            [yes] El error baja en entrenamiento, pero en prueba sube a { $after }.
        }
    .note = Hasta la curva verdadera fallaría en prueba por culpa del ruido, así que ese error no puede llegar a 0.
regression-widen = Volvemos a la profundidad { $depth } y miramos más allá de los datos.
regression-ask-beyond = ¿Qué predice el árbol en x = { $x }?
    .answer = { $prediction }, la media de su última hoja, igual que para cualquier x mayor. El valor real es { $truth }.
regression-beyond = La curva continúa, pero la predicción se queda plana.
    .detail = La última hoja abarca cualquier x mayor: un árbol no extrapola.
    .note = En x = { $x } el árbol dice { $prediction } y el valor verdadero es { $truth }. Lo mismo ocurre a la izquierda de los datos.
