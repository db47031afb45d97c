## The eight flats

flats-row = home
    .plural = homes
    .gender = neuter
flats-column-area = area
    .unit = tens of m²
flats-column-rent = rent
    .unit = hundreds of €
