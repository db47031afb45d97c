## Staircase

staircase-title = La diagonal se vuelve escalera
staircase-data = Una recta separa est{ o }s { ROWS($count) }. ¿Puede trazarla un árbol?
    .note = No hay ruido: la clase es 1 justo cuando x₂ supera a x₁.
staircase-truth = recta real
staircase-wrong = mal pintado
staircase-missed = fallos en prueba
staircase-table = { -accuracy } en { ROWS($count) } de prueba
staircase-depth = profundidad { $depth }
staircase-turned = tras girar, prof. 1
staircase-result = { $accuracy }  ·  { leaves-counted }
staircase-one = Cada pregunta usa una { -feature }: solo corta en horizontal o en vertical.
    .detail = Un solo { -split } pinta mal el { $wrong } del cuadrado.
    .note = Los triángulos marcados están a un lado de la recta real, pero se pintan como el otro.
staircase-two = Con profundidad { $depth } aparece un peldaño.
    .detail = Aún queda mal pintado el { $wrong }.
staircase-ask-depth = ¿Un árbol muy profundo calcará la recta?
    .detail = Piensa qué pasa cuando ya acierta todo el entrenamiento.
    .answer = No. Los peldaños nunca forman una rampa, y el árbol se detiene cuando sus hojas son puras. Aun permitiendo profundidad { $depth }, el { $wrong } del cuadrado queda mal pintado.
staircase-steps = Con profundidad { $depth }, sus { leaves-counted } forman una escalera.
    .detail = Lo mal pintado se reduce a cuñas: el { $wrong }.
    .note = Cada nivel puede duplicar las hojas, y apenas reduce a la mitad el área mal pintada.
staircase-deepest = { $pure ->
        [yes] Si permitimos profundidad { $depth }, acierta todo el entrenamiento.
       *[no] Ni con profundidad { $depth } acierta todo el entrenamiento.
    }
    .detail = { $early ->
            [yes] Deja de crecer en la { $reached }, y las cuñas siguen ahí.
           *[no] Tiene { leaves-counted }, y las cuñas siguen ahí.
        }
    .note = Para afinar los peldaños harían falta más { $rows } cerca de la recta, no más profundidad.
staircase-slivers = { CAP(los) } { $rows } nuev{ o }s sí caen en las cuñas.
    .detail = A lo largo de toda la recta, el árbol falla { $count } de { $total }.
    .note = Las marcas con anillo son { $rows } de prueba que el árbol falla. La ampliación muestra el centro del cuadrado.
staircase-ask-turn = ¿Cómo podría hacerlo mejor un solo { -split }?
    .detail = Puedes mover { los } { $rows }, tod{ o }s a la vez.
    .answer = Girándol{ o }s hasta que la recta quede horizontal. Un solo { -split } logra entonces un { $accuracy } en prueba.
staircase-turn = Ahora giramos { $degrees }° { los } mism{ o }s { $rows }.
    .detail = No cambia ninguna clase ni ninguna distancia.
    .note = El giro sustituye x₁ y x₂ por dos { -features } nuevas: u, a lo largo de la recta, y v, perpendicular a ella.
staircase-along = u = (x₁ + x₂) / √2
staircase-across = v = (x₂ − x₁) / √2
staircase-one-cut = Basta un { -split }: { $turned } en prueba.
    .detail = La escalera necesitó { leaves-counted } para un { $accuracy }.
    .note = El { -split } cae a medio camino entre { los } dos { $rows } de entrenamiento más cercan{ o }s, así que puede desviarse un poco de la recta real.
staircase-lesson = Un árbol solo corta según los ejes que le das.
    .detail = Una buena { -feature }, aquí x₂ − x₁, vale más que la profundidad.
    .note = Conviene añadir como columnas los cocientes y diferencias que tengan sentido en tu campo.
