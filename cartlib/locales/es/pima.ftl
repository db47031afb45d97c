## Diabetes en mujeres pima

pima-row = paciente
    .plural = pacientes
    .gender = feminine
pima-caveat = Un 0 en glucosa o IMC es un dato ausente.
pima-column-pregnancies = embarazos
pima-column-glucose = glucosa
    .unit = mg/dL
pima-column-bloodpressure = presión arterial
    .short = presión
    .unit = mmHg
pima-column-skinthickness = pliegue cutáneo
    .unit = mm
pima-column-insulin = insulina
    .unit = µU/mL
pima-column-bmi = IMC
    .unit = kg/m²
pima-column-diabetespedigreefunction = antecedentes familiares
    .short = antecedentes
    .unit = índice
pima-column-age = edad
    .unit = años
pima-column-outcome = diagnóstico
pima-class-0 = sin diabetes
pima-class-1 = diabetes
