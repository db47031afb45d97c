### Textos de cartlib, versión 1, en Fluent (projectfluent.org). Conserva las entradas que cambies y borra el resto.
### { $nombre } lo rellena la película. ROWS($n) cuenta filas con su sustantivo y CAP(…) pone la mayúscula.

## Términos

-split = corte
-splits = cortes
-accuracy = exactitud
-gain = ganancia
-weighted-gain = ganancia ponderada
-threshold = umbral
-thresholds = umbrales
-feature = variable
-features = variables

## Concordancia con el sustantivo de una fila: «las 3 flores», «el paciente», «mal clasificadas»

el = { $gender ->
        [feminine] la
       *[masculine] el
    }
los = { $gender ->
        [feminine] las
       *[masculine] los
    }
un = { $gender ->
        [feminine] una
       *[masculine] un
    }
o = { $gender ->
        [feminine] a
       *[masculine] o
    }

## Números

decimal-mark = .
percent-sign = { "\u202F" }%
rows-counted = { $count } { $count ->
        [one] { $row }
       *[other] { $rows }
    }
leaves-counted = { $count } { $count ->
        [one] hoja
       *[other] hojas
    }
part-of-whole = { $part } de { $whole }

## Árboles

yes = sí
no = no
question = ¿{ $rule }?
rule-threshold = { $feature } ≤ { $threshold }
rule-above = { $feature } > { $threshold }
rule-category = { $feature } es { $levels }
rule-not-category = { $feature } no es { $levels }
rule-missing = falta { $feature }
rule-present = se conoce { $feature }
rule-or-missing = { $rule } o falta
list-or = { $first } o { $last }
list-and = { $first } y { $last }
list-more = { $first } o { $count } más
with-unit = { $name } ({ $unit })
split-tag = { CAP(-split) } { $number }
ask-tag = Tu turno
collapsed-key = hay ramas plegadas
weighted-gain-key = bajo cada hoja: su { -weighted-gain }
counts-weighted = recuentos ponderados
counts-draws = se cuentan extracciones, con repetición
criterion-gini = Gini
criterion-entropy = entropía
criterion-error = error
criterion-squared-error = ECM
criterion-gini-phrase = el índice de { criterion-gini }
criterion-entropy-phrase = la { criterion-entropy }
criterion-error-phrase = el { criterion-error }
criterion-squared-error-phrase = el { criterion-squared-error }
quoted = «{ $text }»

## Marcadores, ejes y leyendas

label-leaves = { $count ->
        [one] hoja
       *[other] hojas
    }
label-depth = profundidad
label-gain = { -gain }
label-weighted-gain = { -weighted-gain }
label-accuracy = { -accuracy }
label-train = entrenamiento
label-test = prueba
label-validation = validación
label-cross-validation = validación cruzada
label-train-accuracy = { -accuracy } en entrenamiento
label-test-accuracy = { -accuracy } en prueba
label-train-correct = aciertos en entrenamiento
label-test-correct = aciertos en prueba
label-train-mse = ECM en entrenamiento
label-test-mse = ECM en prueba
label-wrong = mal clasificad{ o }
label-sample = se dibujan { $shown } de { ROWS($count) }
label-rows-used = usamos { $used } de { los } { ROWS($count) }
label-features-used = usamos { $used } de las { $count } { -features }
label-more-classes = +{ $count } más
label-zoom = vista ampliada
label-squared-shares = la fracción de cada clase, al cuadrado
label-before = antes
label-after = después: media ponderada
label-share = fracción de { $rows }
label-share-of-count = fracción del recuento
label-leaf-size = n = { $count }
label-given-correct = aciertos
label-given-accuracy = { -accuracy }
label-given-mse = { criterion-squared-error }
label-mse = error cuadrático medio (ECM)
label-trying = probando un { -split }
