## Staircase

staircase-title = La diagonal se vuelve escalera
staircase-data = Una recta separa las dos clases de est{ o }s { ROWS($count) }.
    .detail = ¿Puede trazarla un árbol?
    .note = No hay ruido: la clase es 1 justo cuando x₂ supera a x₁.
staircase-truth = frontera verdadera
staircase-wrong = zona mal clasificada
staircase-missed = error en prueba
staircase-table = en { ROWS($count) } de prueba
staircase-depth = prof. máxima { $depth }
staircase-turned = tras girar, prof. 1
staircase-result = { $errors } { $errors ->
        [one] error
       *[other] errores
    }, { leaves-counted }
staircase-one = Cada { -split } usa una sola { -feature }: es horizontal o vertical.
    .detail = Con un solo { -split }, queda mal clasificado el { $wrong } del área.
    .note = Los triángulos marcados están a un lado de la frontera verdadera, pero reciben la clase del otro. { CAP(los) } { $rows } de prueba son una muestra: su fracción de errores solo se aproxima a esta área.
staircase-two = Con profundidad { $depth } aparece un escalón.
    .detail = El árbol aún clasifica mal el { $wrong } del área.
staircase-ask-depth = ¿Un árbol muy profundo calcará la recta?
    .detail = Piensa qué pasa cuando ya clasifica bien tod{ o }s { los } { $rows } de entrenamiento.
    .answer = No. Los escalones nunca forman una rampa, y el árbol se detiene cuando sus hojas son puras. Aun permitiendo profundidad { $depth }, clasifica mal el { $wrong } del área.
staircase-steps = Con profundidad { $depth }, sus { leaves-counted } forman una escalera.
    .detail = La zona mal clasificada se reduce a cuñas: el { $wrong }.
    .note = Cada nivel puede duplicar las hojas y, como mucho, reduce más o menos a la mitad la zona mal clasificada.
staircase-deepest = { $pure ->
        [yes] Si permitimos profundidad { $depth }, clasifica bien tod{ o }s { los } { $rows } de entrenamiento.
       *[no] Ni con profundidad { $depth } clasifica bien tod{ o }s { los } { $rows } de entrenamiento.
    }
    .detail = { $early ->
            [yes] Se detiene en la profundidad { $reached }, y las cuñas siguen ahí.
           *[no] Tiene { leaves-counted }, y las cuñas siguen ahí.
        }
    .note = Para afinar los escalones harían falta más { $rows } cerca de la recta, no más profundidad.
staircase-strip = Vista de cerca, esta franja es una hoja.
    .detail = Se creó para { $count ->
            [one] { un } únic{ o } { $row }
           *[other] solo { ROWS($count) }
        } de entrenamiento.
    .note = La hoja es pura, pero su región se prolonga por donde no hay { $rows } de entrenamiento que la corrijan.
staircase-slivers = { CAP(los) } { $rows } de prueba sí caen en las cuñas.
    .detail = El árbol clasifica mal est{ o }s { $count }, de un total de { $total }.
    .note = Solo se dibujan { los } { $rows } de prueba mal clasificad{ o }s.
staircase-ask-turn = ¿Con qué { -feature } nueva bastaría un solo { -split }?
    .detail = Constrúyela a partir de x₁ y x₂.
    .answer = Con x₂ − x₁, que es positiva a un lado de la recta y negativa al otro. Equivale a girar { los } { $rows }, y un solo { -split } logra entonces un { $accuracy } en prueba.
staircase-turn = Ahora giramos { $degrees }° { los } mism{ o }s { $rows }.
    .detail = La altura pasa a medir x₂ − x₁.
    .note = Sabemos el ángulo solo porque conocemos la frontera. El giro sustituye x₁ y x₂ por dos { -features } nuevas: u, a lo largo de la recta, y v, perpendicular a ella. No cambia ninguna clase ni ninguna distancia.
staircase-new-feature = una { -feature } nueva: la distancia a la frontera, con signo
staircase-along = u = (x₁ + x₂) / √2
staircase-across = v = (x₂ − x₁) / √2
staircase-one-cut = Basta un { -split }: { $turned } en prueba.
    .detail = La escalera necesitó { leaves-counted } para un { $accuracy }.
    .note = El { -threshold } cae a medio camino entre { los } dos { $rows } de entrenamiento más cercan{ o }s, no justo en 0, así que puede haber algún error en prueba.
staircase-lesson = Al deshacer el giro, ese único { -split } sigue la diagonal.
    .detail = Una buena { -feature }, aquí x₂ − x₁, vale más que la profundidad.
    .note = Un árbol solo corta en paralelo a los ejes que le damos. Conviene añadir como columnas los cocientes y diferencias que tengan sentido en cada campo.
