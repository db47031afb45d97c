## Pima diabetes

pima-row = patient
    .plural = patients
    .gender = neuter
pima-caveat = A glucose or BMI of 0 was not measured.
pima-column-pregnancies = pregnancies
pima-column-glucose = glucose
    .unit = mg/dL
pima-column-bloodpressure = blood pressure
    .short = pressure
    .unit = mmHg
pima-column-skinthickness = skin fold
    .unit = mm
pima-column-insulin = insulin
    .unit = µU/mL
pima-column-bmi = BMI
    .unit = kg/m²
pima-column-diabetespedigreefunction = family history
    .short = history
    .unit = score
pima-column-age = age
    .unit = years
pima-column-outcome = diagnosis
pima-class-0 = no diabetes
pima-class-1 = diabetes
