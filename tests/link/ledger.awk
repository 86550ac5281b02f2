# Balances the lines that journeys.c prints for all the worlds of a room, once they have settled.
# It prints "TRIPS HOMECOMINGS", or else fails with a line for each traveler that is lost or doubled.
BEGIN { FS = "\t" }

function fault(what, trip) {
    if (faults++ < 20) print what ": " trip
}

{ trip = $3 " on trip " ($4 + ($2 != "arrived")) }

$5 != ($2 != "left") { fault("doubled, with " $5 " in " $1 " after it " $2, trip) }
$2 == "left"         { out[trip]++; left[trip] = $1; trips[trip] }
$2 == "came-home"    { out[trip]--; homecomings++; trips[trip] }
$2 == "arrived"      { came[trip]++; arrivals++; trips[trip]; host[$3 " on trip " ($4 + 1)] = $1 }

END {
    for (trip in trips) {
        if (out[trip] > came[trip]) fault("lost", trip)
        else if (out[trip] < came[trip] || came[trip] > 1) fault("doubled", trip)
        else if (trip !~ / 1$/ && left[trip] != host[trip]) fault("left a world that it was not in", trip)
    }
    if (faults > 0) {
        print faults " faults in " arrivals + 0 " trips"
        exit 1
    }
    print arrivals + 0, homecomings + 0
}
