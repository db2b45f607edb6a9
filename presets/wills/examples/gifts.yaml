# Specific and residuary gifts, survivorship and disinheritance. Invented and model-labelled.
- id: gifts-1
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {{my|Testator#t} 1967 Ford Mustang|Asset#ford} to {{my|Testator#t} nephew|Beneficiary#nephew}, {Tobias Renner|Beneficiary#nephew}.
  events:
    gift: {Testator: t, Beneficiary: nephew, Asset: ford}
- id: gifts-2
  marked: |-
    {I|Testator#t} {GIVE|@Bequest#gift} {free of {tax|Tax#tax}|Condition#free-tax} {the sum of £5,000|Asset#sum} to {{my|Testator#t} goddaughter|Beneficiary#goddaughter} {Imogen Clarke|Beneficiary#goddaughter} of Ludlow, {Shropshire|County#county}.
  events:
    gift: {Testator: t, Beneficiary: goddaughter, Asset: sum, Condition: free-tax}
- id: gifts-3
  marked: |-
    THIRD: {I|Testator#t} {give and devise|@Bequest#gift} {{my|Testator#t} house and lot at 418 Sycamore Street|Asset#house}, Decatur, {Morgan County|County#county}, {Alabama|State#state}, to {{my|Testator#t} wife|Beneficiary#wife}, {Loretta Mae Gaines|Beneficiary#wife}, {in fee simple|Condition#fee-simple}, {if {she|Beneficiary#wife} survives {me|Testator#t}|Condition#if-survives}.
  events:
    gift: {Testator: t, Beneficiary: wife, Asset: house, Condition: [fee-simple, if-survives]}
- id: gifts-4
  marked: |-
    {I|Testator#t} {leave|@Bequest#gift} {{my|Testator#t} guitars|Asset#guitars} and {{my|Testator#t} record collection|Asset#record} to {{my|Testator#t} friend|Beneficiary#friend} {Sam Ortega|Beneficiary#friend}. {If {Sam|Beneficiary#friend} {dies|@Death#death} {before {I|Testator#t} do|Time#when}|Condition#if-sam}, {they|Asset#guitars|Asset#record} {go|@Bequest#gift2} to {{his|Beneficiary#friend} daughter|Beneficiary#daughter}, {Lucia|Beneficiary#daughter}.
  events:
    gift: {Testator: t, Beneficiary: friend, Asset: [guitars, record]}
    death: {Beneficiary: friend, Time: when}
    gift2: {Testator: t, Beneficiary: daughter, Asset: [guitars, record], Condition: if-sam}
- id: gifts-5
  marked: |-
    ITEM IV. {I|Testator#t} {give and bequeath|@Bequest#gift} unto {[Organization-1]|Beneficiary#organization}, of [City-1], {Nebraska|State#state}, {the sum of Ten Thousand Dollars ($10,000.00)|Asset#sum}, {to be used for the upkeep of {its|Beneficiary#organization} cemetery|Condition#used-upkeep}.
  events:
    gift: {Testator: t, Beneficiary: organization, Asset: sum, Condition: used-upkeep}
- id: gifts-6
  marked: |-
    To {{my|Testator#t} granddaughter|Beneficiary#granddaughter}, {Keisha Monroe|Beneficiary#granddaughter}, {I|Testator#t} {bequeath|@Bequest#gift} {{my|Testator#t} diamond engagement ring|Asset#diamond}; and to {{my|Testator#t} grandson|Beneficiary#grandson}, {Andre Monroe|Beneficiary#grandson}, {I|Testator#t} {bequeath|@Bequest#gift2} {{my|Testator#t} gold pocket watch|Asset#gold}.
  events:
    gift: {Testator: t, Beneficiary: granddaughter, Asset: diamond}
    gift2: {Testator: t, Beneficiary: grandson, Asset: gold}
- id: gifts-7
  marked: |-
    {I|Testator#t} {give, devise and bequeath|@Bequest#gift} {{my|Testator#t} farm of about 140 acres|Asset#farm} in {Story County|County#county}, {Iowa|State#state}, to {{my|Testator#t} three sons|Beneficiary#sons|Beneficiary#sons2|Beneficiary#sons3}, {[Person-2]|Beneficiary#sons}, {[Person-3]|Beneficiary#sons2} and {[Person-4]|Beneficiary#sons3}, {share and share alike|Condition#share-share}.
  events:
    gift: {Testator: t, Beneficiary: [sons, sons2, sons3], Asset: farm, Condition: share-share}
- id: gifts-8
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {all {my|Testator#t} personal chattels not otherwise disposed of|Asset#personal} to {{my|Testator#t} civil partner|Beneficiary#civil} {Neil Farrant|Beneficiary#civil} {absolutely|Condition#absolutely}.
  events:
    gift: {Testator: t, Beneficiary: civil, Asset: personal, Condition: absolutely}
- id: gifts-9
  marked: |-
    5. {I|Testator#t} {devise|@Bequest#gift} to {{my|Testator#t} sister|Beneficiary#sister}, {Ruth Ann Kessler|Beneficiary#sister}, {a life estate in {my|Testator#t} cottage on Lake Winnebago|Asset#life} {for so long as {she|Beneficiary#sister} lives|Time#when}, and {upon {her|Beneficiary#sister} {death|@Death#death}|Time#when2} {the cottage|Asset#cottage} {shall pass|@Bequest#gift2} to {{my|Testator#t} niece|Beneficiary#niece}, {Carla Kessler|Beneficiary#niece}.
  events:
    gift: {Testator: t, Beneficiary: sister, Asset: life, Time: when}
    death: {Beneficiary: sister}
    gift2: {Testator: t, Beneficiary: niece, Asset: cottage, Time: when2}
- id: gifts-10
  marked: |-
    {I|Testator#t} {hereby bequeath|@Bequest#gift} {$1,000|Asset#asset} to {each of {my|Testator#t} grandchildren|Beneficiary#grandchildren} {who is living {at {my|Testator#t} {death|@Death#death}|Time#when}|Condition#who-living}.
  events:
    gift: {Testator: t, Beneficiary: grandchildren, Asset: asset, Condition: who-living}
    death: {Testator: t}
- id: gifts-11
  marked: |-
    {I|Testator#t} {leave|@Bequest#gift} {{my|Testator#t} dog, Biscuit|Asset#dog}, and {$3,000|Asset#asset} to {Marcy Yoon|Beneficiary#marcy}, {as long as {she|Beneficiary#marcy} agrees to give {him|Asset#dog} a home|Condition#long-agrees}.
  events:
    gift: {Testator: t, Beneficiary: marcy, Asset: [dog, asset], Condition: long-agrees}
- id: gifts-12
  marked: |-
    (c) {All shares of stock in [Organization-1] that {I|Testator#t} own {when {I|Testator#t} {die|@Death#death}|Time#when}|Asset#shares} {I|Testator#t} {will and bequeath|@Bequest#gift} to {{my|Testator#t} brother|Beneficiary#brother}, {[Person-5]|Beneficiary#brother}, {to be {his|Beneficiary#brother} outright|Condition#outright}.
  events:
    death: {Testator: t}
    gift: {Testator: t, Beneficiary: brother, Asset: shares, Condition: outright}
- id: gifts-13
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {{my|Testator#t} household furniture|Asset#household}, {books|Asset#books} and {automobiles|Asset#automobiles} to {{my|Testator#t} children who survive {me|Testator#t}|Beneficiary#children}, {to be divided among {them|Beneficiary#children} as {they|Beneficiary#children} agree|Condition#divided-among}; {failing agreement {within ninety days|Time#when}|Condition#failing-agreement}, {{my|Testator#t} Executor|Executor#executor} {shall|@Direction#direct} {make the division|Duty#make}.
  events:
    gift: {Testator: t, Beneficiary: children, Asset: [household, books, automobiles], Condition: divided-among}
    direct: {Testator: t, Executor: executor, Duty: make, Condition: failing-agreement}
- id: gifts-14
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {ten percent (10%) of {my|Testator#t} adjusted gross estate|Asset#ten} to {Cascade Valley Humane Society|Beneficiary#cascade}, {a nonprofit corporation|Beneficiary#cascade} in {Yakima County|County#county}, {Washington|State#state}.
  events:
    gift: {Testator: t, Beneficiary: cascade, Asset: ten}
- id: gifts-15
  marked: |-
    SIXTH. {I|Testator#t} {do hereby give and devise|@Bequest#gift} {all oil, gas and mineral interests which {I|Testator#t} own|Asset#oil} in {Oklahoma|State#state} unto {{my|Testator#t} son|Beneficiary#son}, {Boyd Tallchief|Beneficiary#son}, and {{my|Testator#t} daughter|Beneficiary#daughter}, {Renee Tallchief Marsh|Beneficiary#daughter}, {as tenants in common|Condition#tenants-common}.
  events:
    gift: {Testator: t, Beneficiary: [son, daughter], Asset: oil, Condition: tenants-common}
- id: gifts-16
  marked: |-
    {I|Testator#t} may leave a signed list of {tangible personal items|Asset#tangible}. {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Personal Representative|Executor#personal} to {distribute|@Bequest#gift} {those items|Asset#tangible} to {the persons named in the list|Beneficiary#persons}, {if it is found {within thirty days after {my|Testator#t} {death|@Death#death}|Time#when}|Condition#if-found}.
  events:
    direct: {Testator: t, Executor: personal, Bequest: gift}
    gift: {Executor: personal, Beneficiary: persons, Asset: tangible, Condition: if-found}
    death: {Testator: t}
- id: gifts-17
  marked: |-
    {I|Testator#t} {hereby give, devise and bequeath|@Bequest#gift} to {{my|Testator#t} beloved husband|Beneficiary#husband}, {[Person-2]|Beneficiary#husband}, {everything {I|Testator#t} own or have an interest in, whether real or personal|Asset#everything}, {to have and to hold as {his|Beneficiary#husband} own forever|Condition#have-hold}.
  events:
    gift: {Testator: t, Beneficiary: husband, Asset: everything, Condition: have-hold}
- id: gifts-18
  marked: |-
    {The money in {my|Testator#t} savings account at Granite Falls Credit Union|Asset#money} {is to be split|@Bequest#gift} {evenly|Condition#evenly} between {Hollis Greer|Beneficiary#hollis} and {Patrice Greer|Beneficiary#patrice}.
  events:
    gift: {Beneficiary: [hollis, patrice], Asset: money, Condition: evenly}
- id: gifts-19
  marked: |-
    {I|Testator#t} {bequeath|@Bequest#gift} {{my|Testator#t} medals and regimental papers|Asset#medals} to {the Wessex Yeomanry Museum|Beneficiary#wessex}, and the receipt of {its|Beneficiary#wessex} treasurer {shall discharge|@Excuse#excuse} {{my|Testator#t} Executors|Executor#executors} from {any further responsibility|Duty#further}.
  events:
    gift: {Testator: t, Beneficiary: wessex, Asset: medals}
    excuse: {Executor: executors, Duty: further}
- id: gifts-20
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executrix|Executor#executrix} {to sell {{my|Testator#t} condominium|Asset#condominium} in {Sarasota County|County#county}, {Florida|State#state}|Duty#sell}, {within one year of {my|Testator#t} {death|@Death#death}|Time#when}, and {I|Testator#t} {give|@Bequest#gift} {the proceeds|Asset#proceeds} to {[Person-6]|Beneficiary#person} and {[Person-7]|Beneficiary#person2} {in equal parts|Condition#equal-parts}.
  events:
    direct: {Testator: t, Executor: executrix, Duty: sell, Time: when}
    death: {Testator: t}
    gift: {Testator: t, Beneficiary: [person, person2], Asset: proceeds, Condition: equal-parts}
- id: gifts-21
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {the residue of {my|Testator#t} estate|Asset#residue} to {{my|Testator#t} spouse|Beneficiary#spouse}, {Morgan Albright|Beneficiary#spouse}, {if {{my|Testator#t} spouse|Beneficiary#spouse} outlives {me|Testator#t} by thirty days|Condition#if-spouse}.
  events:
    gift: {Testator: t, Beneficiary: spouse, Asset: residue, Condition: if-spouse}
- id: gifts-22
  marked: |-
    ARTICLE V. {All the rest and remainder of {my|Testator#t} estate, of every description and wherever located|Asset#rest}, {I|Testator#t} {devise and bequeath|@Bequest#gift} to {{my|Testator#t} descendants|Beneficiary#descendants}, {per stirpes|Condition#per-stirpes}.
  events:
    gift: {Testator: t, Beneficiary: descendants, Asset: rest, Condition: per-stirpes}
- id: gifts-23
  marked: |-
    {If {{my|Testator#t} husband|Beneficiary#husband} {does not survive|@Death#death} {me|Testator#t}|Condition#if-husband}, {I|Testator#t} {give|@Bequest#gift} {{my|Testator#t} entire estate|Asset#entire} to {{my|Testator#t} daughters|Beneficiary#daughters|Beneficiary#daughters2}, {Fiona Delacroix|Beneficiary#daughters} and {Celeste Delacroix|Beneficiary#daughters2}, {in equal shares|Condition#equal-shares}.
  events:
    death: {Beneficiary: husband}
    gift: {Testator: t, Beneficiary: [daughters, daughters2], Asset: entire, Condition: [if-husband, equal-shares]}
- id: gifts-24
  marked: |-
    {Whatever is left after the gifts above|Asset#whatever} {goes|@Bequest#gift} to {{my|Testator#t} partner|Beneficiary#partner}, {Jules Whitaker|Beneficiary#partner}.
  events:
    gift: {Beneficiary: partner, Asset: whatever}
- id: gifts-25
  marked: |-
    {In the event that {[Person-2]|Beneficiary#person} and {I|Testator#t} {perish|@Death#death} {in the same accident|Condition#same-accident}|Condition#event-person}, or {if the order of {our|Testator#t|Beneficiary#person} {deaths|@Death#death2} cannot be proved|Condition#if-order}, {I|Testator#t} {give and devise|@Bequest#gift} {{my|Testator#t} whole estate|Asset#whole} to {{my|Testator#t} mother|Beneficiary#mother}, {[Person-3]|Beneficiary#mother}.
  events:
    death: {Testator: t, Beneficiary: person, Condition: same-accident}
    death2: {Testator: t, Beneficiary: person}
    gift: {Testator: t, Beneficiary: mother, Asset: whole, Condition: [event-person, if-order]}
- id: gifts-26
  marked: |-
    {Should {any child of {mine|Testator#t}|Beneficiary#child} {die|@Death#death} {in {my|Testator#t} lifetime|Time#when} leaving {children|Beneficiary#children}|Condition#should-child}, {those children|Beneficiary#children} {shall take|@Bequest#gift} {equally|Condition#equally} {the share {their parent|Beneficiary#child} would have taken|Asset#share}.
  events:
    death: {Beneficiary: child, Time: when}
    gift: {Beneficiary: children, Asset: share, Condition: [should-child, equally]}
- id: gifts-27
  marked: |-
    {I|Testator#t} {give|@Bequest#gift|@Bequest#gift2} {the balance of {my|Testator#t} property|Asset#balance} {as follows|Condition#follows}: {sixty percent|Asset#sixty} to {{my|Testator#t} son|Beneficiary#son}, {Declan Moriarty|Beneficiary#son}; and {forty percent|Asset#forty} to {St. Brendan's Parish School|Beneficiary#st} of Providence, {Rhode Island|State#state}.
  events:
    gift: {Testator: t, Beneficiary: son, Asset: sixty}
    gift2: {Testator: t, Beneficiary: st, Asset: forty}
- id: gifts-28
  marked: |-
    {If {none of the people named above|Beneficiary#none} {is alive|@Death#death} {when {I|Testator#t} {die|@Death#death2}|Time#when}|Condition#if-none}, {I|Testator#t} {leave|@Bequest#gift} {{my|Testator#t} estate|Asset#estate} to {{my|Testator#t} heirs at law|Beneficiary#heirs} as determined under the laws of {Colorado|State#state}.
  events:
    death: {Beneficiary: none, Time: when}
    death2: {Testator: t}
    gift: {Testator: t, Beneficiary: heirs, Asset: estate, Condition: if-none}
- id: gifts-29
  marked: |-
    SEVENTH: {Should {{my|Testator#t} said wife|Beneficiary#wife}, {[Person-2]|Beneficiary#wife}, {predecease|@Death#death} {me|Testator#t}|Condition#should-wife}, then and in that case {I|Testator#t} {give, devise and bequeath|@Bequest#gift} {all of {my|Testator#t} estate, both real and personal|Asset#estate}, unto {{my|Testator#t} stepson|Beneficiary#stepson}, {[Person-4]|Beneficiary#stepson}, {absolutely and in fee simple|Condition#absolutely-fee}.
  events:
    death: {Beneficiary: wife}
    gift: {Testator: t, Beneficiary: stepson, Asset: estate, Condition: [should-wife, absolutely-fee]}
- id: gifts-30
  marked: |-
    {A beneficiary|Beneficiary#beneficiary} {who {dies|@Death#death} {within 120 hours after {my|Testator#t} {death|@Death#death2}|Time#when}|Condition#who-dies} is treated as having died before {me|Testator#t}, and {the gift to {that person|Beneficiary#beneficiary}|Asset#gift} {falls into the residue|@Residual#lapse}.
  events:
    death: {Beneficiary: beneficiary, Time: when}
    death2: {Testator: t}
    lapse: {Asset: gift, Condition: who-dies}
- id: gifts-31
  marked: |-
    {SUBJECT to payment of {{my|Testator#t} debts|Debt#debt}|Condition#subject-payment} {I|Testator#t} {GIVE|@Bequest#gift} {the whole of {my|Testator#t} estate|Asset#whole} to such of {{my|Testator#t} nephew|Beneficiary#nephew} {Rupert Ashworth|Beneficiary#nephew} and {{my|Testator#t} niece|Beneficiary#niece} {Philippa Ashworth|Beneficiary#niece} {as attain the age of 21 years|Condition#attain-age} and {if more than one in equal shares|Condition#if-more}.
  events:
    gift: {Testator: t, Beneficiary: [nephew, niece], Asset: whole, Condition: [subject-payment, attain-age, if-more]}
- id: gifts-32
  marked: |-
    {I|Testator#t} {will and devise|@Bequest#gift} {all remaining property of which {I|Testator#t} {die|@Death#death} seized or possessed|Asset#remaining}, including {any gift that lapses|Asset#gift2}, to {{my|Testator#t} companion|Beneficiary#companion}, {Everett Lyle Stroud|Beneficiary#companion}, {to do with as {he|Beneficiary#companion} pleases|Condition#do-pleases}.
  events:
    gift: {Testator: t, Beneficiary: companion, Asset: [remaining, gift2], Condition: do-pleases}
    death: {Testator: t}
- id: gifts-33
  marked: |-
    {If {{my|Testator#t} brother|Beneficiary#brother} disclaims {any part of this gift|Asset#part}|Condition#if-brother}, {that part|Asset#part} {shall be distributed|@Bequest#gift} to {Prairie Lakes Food Bank|Beneficiary#prairie} of Sioux Falls, {South Dakota|State#state}.
  events:
    gift: {Beneficiary: prairie, Asset: part, Condition: if-brother}
- id: gifts-34
  marked: |-
    {I|Testator#t} intend by {this Will|Will#will} to dispose of {{my|Testator#t} separate property|Asset#separate} and {{my|Testator#t} one-half interest in the community property|Asset#half}, and {I|Testator#t} {give|@Bequest#gift} {both|Asset#separate|Asset#half} to {{my|Testator#t} wife|Beneficiary#wife}, {Graciela Montoya|Beneficiary#wife}.
  events:
    gift: {Testator: t, Beneficiary: wife, Asset: [separate, half]}
- id: gifts-35
  marked: |-
    {I|Testator#t} confirm to {{my|Testator#t} husband|Beneficiary#husband}, {[Person-2]|Beneficiary#husband}, {{his|Beneficiary#husband} own half of our community estate|Asset#own} under the law of {California|State#state}, and {I|Testator#t} {devise|@Bequest#gift} {{my|Testator#t} half|Asset#half} to {him|Beneficiary#husband} {if {he|Beneficiary#husband} survives {me|Testator#t} by sixty days|Condition#if-survives}.
  events:
    gift: {Testator: t, Beneficiary: husband, Asset: half, Condition: if-survives}
- id: gifts-36
  marked: |-
    {The ranch|Asset#ranch} in {Elko County|County#county}, {Nevada|State#state}, came to {me|Testator#t} by inheritance and is {{my|Testator#t} sole and separate property|Asset#ranch}; {I|Testator#t} {give|@Bequest#gift} {it|Asset#ranch} to {{my|Testator#t} son|Beneficiary#son}, {Iker Etcheverry|Beneficiary#son}.
  events:
    gift: {Testator: t, Beneficiary: son, Asset: ranch}
- id: gifts-37
  marked: |-
    {{My|Testator#t} Independent Executor|Executor#independent} {may|@Authorization#empower} {partition {the community estate|Asset#community} with {{my|Testator#t} surviving spouse|Beneficiary#surviving}, whether pro rata or not|Right#partition}, {so long as each side receives equal value|Condition#so-long}.
  events:
    empower: {Testator: t, Executor: independent, Right: partition, Condition: so-long}
- id: gifts-38
  marked: |-
    {{My|Testator#t} spouse|Beneficiary#spouse} and {I|Testator#t} signed a community property agreement in {Spokane County|County#county}, {Washington|State#state}, {on May 6, 1998|Date#date}. {If that agreement fails for any reason|Condition#if-agreement}, {I|Testator#t} {leave|@Bequest#gift} {all {my|Testator#t} community and quasi-community property|Asset#community} to {{my|Testator#t} spouse|Beneficiary#spouse}.
  events:
    gift: {Testator: t, Beneficiary: spouse, Asset: community, Condition: if-agreement}
- id: gifts-39
  marked: |-
    {I|Testator#t} {have deliberately omitted|@Removal#remove} {{my|Testator#t} son|NonBeneficiary#son}, {Randall Voss|NonBeneficiary#son}, from {this Will|Will#will}, for reasons {he|NonBeneficiary#son} well knows.
  events:
    remove: {Testator: t, NonBeneficiary: son}
- id: gifts-40
  marked: |-
    {If {any beneficiary|Beneficiary#beneficiary} contests {this Will|Will#will} or aids another in doing so|Condition#if-beneficiary}, {that person|Beneficiary#beneficiary} {shall forfeit|@Disqualification#unable} {every gift made to {him or her|Beneficiary#beneficiary}|Asset#gift}.
  events:
    unable: {Beneficiary: beneficiary, Asset: gift, Condition: if-beneficiary}
- id: gifts-41
  marked: |-
    Except as stated here, {I|Testator#t} {exclude|@Removal#remove} {[Person-8]|NonBeneficiary#person} and {all {my|Testator#t} other kin|NonBeneficiary#kin} from sharing in {{my|Testator#t} estate|Asset#estate}, and this is no accident or oversight.
  events:
    remove: {Testator: t, NonBeneficiary: [person, kin], Asset: estate}
- id: gifts-42
  marked: |-
    {I|Testator#t} {forgive|@Removal#remove} {the loan {I|Testator#t} made to {{my|Testator#t} cousin|NonBeneficiary#cousin}, {Teodor Banik|NonBeneficiary#cousin}|Asset#loan}, {to the extent {it|Asset#loan} is unpaid {at {my|Testator#t} {death|@Death#death}|Time#when}|Condition#extent-unpaid}.
  events:
    remove: {Testator: t, NonBeneficiary: cousin, Asset: loan, Condition: extent-unpaid}
    death: {Testator: t}
- id: gifts-43
  marked: |-
    {If {{my|Testator#t} wife|Beneficiary#wife} and {I|Testator#t} are divorced or legally separated {when {I|Testator#t} {die|@Death#death}|Time#when}|Condition#if-wife}, {she|Beneficiary#wife} {shall take no part|@Disqualification#unable} of {{my|Testator#t} estate|Asset#estate}.
  events:
    death: {Testator: t}
    unable: {Testator: t, Beneficiary: wife, Asset: estate, Condition: if-wife}
- id: gifts-44
  marked: |-
    2. {I|Testator#t} {give and bequeath|@Bequest#gift} {{my|Testator#t} tools, tractor and fishing boat|Asset#tools} to {{my|Testator#t} grandson|Beneficiary#grandson}, {[Person-4]|Beneficiary#grandson}, {on condition that {he|Beneficiary#grandson} finishes high school|Condition#condition-finishes}.
  events:
    gift: {Testator: t, Beneficiary: grandson, Asset: tools, Condition: condition-finishes}
- id: gifts-45
  marked: |-
    ITEM VI. {{My|Testator#t} burial plots at [Location-1]|Asset#burial} {I|Testator#t} {hereby devise|@Bequest#gift} to {[Person-3]|Beneficiary#person} and {[Person-5]|Beneficiary#person2}, {jointly, with right of survivorship|Condition#jointly-right}.
  events:
    gift: {Testator: t, Beneficiary: [person, person2], Asset: burial, Condition: jointly-right}
- id: gifts-46
  marked: |-
    {If {[Person-3]|Beneficiary#person} {fails to survive|@Death#death} {me|Testator#t}|Condition#if-person}, {the share meant for {her|Beneficiary#person}|Asset#share} {shall instead be paid|@Bequest#gift} to {{her|Beneficiary#person} living issue|Beneficiary#living}, {by right of representation|Condition#right-representation}.
  events:
    death: {Beneficiary: person}
    gift: {Beneficiary: living, Asset: share, Condition: [if-person, right-representation]}
- id: gifts-47
  marked: |-
    {I|Testator#t} {devise|@Bequest#gift} {{my|Testator#t} camp and woodlot|Asset#camp} in {Aroostook County|County#county}, {Maine|State#state}, to {{my|Testator#t} stepdaughter|Beneficiary#stepdaughter}, {Annick Levesque|Beneficiary#stepdaughter}, {free of {any mortgage|Debt#debt}|Condition#free-mortgage}, which {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Personal Representative|Executor#personal} {to discharge|Duty#discharge}.
  events:
    gift: {Testator: t, Beneficiary: stepdaughter, Asset: camp, Condition: free-mortgage}
    direct: {Testator: t, Executor: personal, Duty: discharge}
- id: gifts-48
  marked: |-
    {I|Testator#t} {give, devise and bequeath|@Bequest#gift} {all property of which {I|Testator#t} {die|@Death#death} possessed, real or personal, and wherever it may lie|Asset#property}, to {{my|Testator#t} husband|Beneficiary#husband}, {[Person-2]|Beneficiary#husband}, {if {he|Beneficiary#husband} survives me|Condition#if-survives}.
  events:
    gift: {Testator: t, Beneficiary: husband, Asset: property, Condition: if-survives}
    death: {Testator: t}
- id: gifts-49
  marked: |-
    ITEM III. {Should {{my|Testator#t} said husband|Beneficiary#husband} {not survive|@Death#death} me|Condition#should-husband}, or {should {we|Testator#t|Beneficiary#husband} {die|@Death#death2} {in a common disaster|Condition#common-disaster}|Condition#should-die}, {I|Testator#t} {will, devise and bequeath|@Bequest#gift} {{my|Testator#t} entire estate|Asset#entire} to {{my|Testator#t} sons|Beneficiary#sons|Beneficiary#sons2}, {Dwight Pinson|Beneficiary#sons} and {Carl Pinson|Beneficiary#sons2}, {share and share alike|Condition#share-share}.
  events:
    death: {Beneficiary: husband}
    death2: {Testator: t, Beneficiary: husband, Condition: common-disaster}
    gift: {Testator: t, Beneficiary: [sons, sons2], Asset: entire, Condition: [should-husband, should-die, share-share]}
- id: gifts-50
  marked: |-
    SECOND: {I|Testator#t} {hereby will, give and devise|@Bequest#gift} unto {{my|Testator#t} beloved wife|Beneficiary#wife}, {Imogene Tackett|Beneficiary#wife}, {all of {my|Testator#t} estate, whether real, personal or mixed, of every sort and wherever found|Asset#estate}, {absolutely and in fee simple|Condition#absolutely-fee}.
  events:
    gift: {Testator: t, Beneficiary: wife, Asset: estate, Condition: absolutely-fee}
- id: gifts-51
  marked: |-
    {In the event {[Person-2]|Beneficiary#person} {predeceases|@Death#death} me|Condition#event-person}, {I|Testator#t} {give and bequeath|@Bequest#gift} {all the rest and remainder of {my|Testator#t} estate|Asset#rest} to {{my|Testator#t} children|Beneficiary#children|Beneficiary#children2|Beneficiary#children3}, {[Person-3]|Beneficiary#children}, {[Person-4]|Beneficiary#children2} and {[Person-5]|Beneficiary#children3}, {in equal shares|Condition#equal-shares}.
  events:
    death: {Beneficiary: person}
    gift: {Testator: t, Beneficiary: [children, children2, children3], Asset: rest, Condition: [event-person, equal-shares]}
- id: gifts-52
  marked: |-
    {All the rest, residue and remainder of {my|Testator#t} estate, of whatever character and wherever located|Asset#rest}, including {any legacy that has lapsed|Asset#legacy}, {I|Testator#t} {devise and bequeath|@Bequest#gift} {in fee|Condition#fee} to {{my|Testator#t} daughter|Beneficiary#daughter}, {Wanda Kay Sipes|Beneficiary#daughter}, {if {she|Beneficiary#daughter} is living {at the time of {my|Testator#t} {death|@Death#death}|Time#when}|Condition#if-living}.
  events:
    gift: {Testator: t, Beneficiary: daughter, Asset: [rest, legacy], Condition: [fee, if-living]}
    death: {Testator: t}
- id: gifts-53
  marked: |-
    {If {any of {my|Testator#t} said children|Beneficiary#children} {should die|@Death#death} before {me|Testator#t} leaving {issue|Beneficiary#issue}|Condition#if-children}, {the share of {such deceased child|Beneficiary#children}|Asset#share} {shall go|@Bequest#gift} to {{his or her|Beneficiary#children} issue|Beneficiary#issue}, {per stirpes|Condition#per-stirpes}.
  events:
    death: {Beneficiary: children}
    gift: {Testator: t, Beneficiary: issue, Asset: share, Condition: [if-children, per-stirpes]}
- id: gifts-54
  marked: |-
    IV. {I|Testator#t} {give and bequeath|@Bequest#gift} to {{my|Testator#t} grandson|Beneficiary#grandson}, {[Person-6]|Beneficiary#grandson}, {{my|Testator#t} Browning 12 gauge shotgun and all {my|Testator#t} fishing tackle|Asset#browning}.
  events:
    gift: {Testator: t, Beneficiary: grandson, Asset: browning}
- id: gifts-55
  marked: |-
    {I|Testator#t} {bequeath|@Bequest#gift} {the sum of Five Thousand Dollars ($5,000.00)|Asset#sum} to {Mt. Pisgah Methodist Church|Beneficiary#mt}, Trenton, {Tennessee|State#state}, {to be used for the building fund|Condition#used-building}.
  events:
    gift: {Testator: t, Beneficiary: mt, Asset: sum, Condition: used-building}
- id: gifts-56
  marked: |-
    {I|Testator#t} {make the following specific bequests|@Bequest#gift}:
    (1) To {[Person-3]|Beneficiary#person} {I|Testator#t} {give|@Bequest#gift2} {{my|Testator#t} cedar chest and the quilts in it|Asset#cedar}.
    (2) To {[Person-4]|Beneficiary#person2} {I|Testator#t} {give|@Bequest#gift3} {{my|Testator#t} mantel clock|Asset#mantel}.
    (3) To {[Person-5]|Beneficiary#person3} {I|Testator#t} {give|@Bequest#gift4} {{my|Testator#t} wedding band and pearl earrings|Asset#wedding}.
  events:
    gift: {Testator: t}
    gift2: {Testator: t, Beneficiary: person, Asset: cedar}
    gift3: {Testator: t, Beneficiary: person2, Asset: mantel}
    gift4: {Testator: t, Beneficiary: person3, Asset: wedding}
- id: gifts-57
  marked: |-
    {I|Testator#t} {give, devise and bequeath|@Bequest#gift|@Bequest#gift2|@Bequest#gift3} {the residue of {my|Testator#t} estate|Asset#residue|Asset#residue2|Asset#residue3} as follows: (a) {40%|Condition#condition} to {Glenda Roark|Beneficiary#glenda}; (b) {40%|Condition#condition2} to {Terry Roark|Beneficiary#terry}; and (c) {20%|Condition#condition3} to {Lakeside Children's Home|Beneficiary#lakeside}.
  events:
    gift: {Testator: t, Beneficiary: glenda, Asset: residue, Condition: condition}
    gift2: {Testator: t, Beneficiary: terry, Asset: residue2, Condition: condition2}
    gift3: {Testator: t, Beneficiary: lakeside, Asset: residue3, Condition: condition3}
- id: gifts-58
  marked: |-
    {I|Testator#t} {devise|@Bequest#gift|@Bequest#gift2} {an undivided one-half interest in {my|Testator#t} farm|Asset#undivided} to {{my|Testator#t} son|Beneficiary#son}, {[Person-2]|Beneficiary#son}, and {the remaining one-half interest|Asset#remaining} to {{my|Testator#t} daughter|Beneficiary#daughter}, {[Person-3]|Beneficiary#daughter}.
  events:
    gift: {Testator: t, Beneficiary: son, Asset: undivided}
    gift2: {Testator: t, Beneficiary: daughter, Asset: remaining}
- id: gifts-59
  marked: |-
    THIRD: {I|Testator#t} {will and devise|@Bequest#gift} {{my|Testator#t} residence at [Address-1]|Asset#residence} to {{my|Testator#t} wife|Beneficiary#wife}, {[Person-2]|Beneficiary#wife}, {for and during {her|Beneficiary#wife} natural life|Condition#during-natural}, and {at {her|Beneficiary#wife} {death|@Death#death}|Time#when} {I|Testator#t} {devise|@Bequest#gift2} {the same|Asset#residence} to {{my|Testator#t} stepson|Beneficiary#stepson}, {[Person-7]|Beneficiary#stepson}, {in fee simple|Condition#fee-simple}.
  events:
    gift: {Testator: t, Beneficiary: wife, Asset: residence, Condition: during-natural}
    death: {Beneficiary: wife}
    gift2: {Testator: t, Beneficiary: stepson, Asset: residence, Condition: fee-simple, Time: when}
- id: gifts-60
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{my|Testator#t} household goods and furnishings|Asset#household} {be divided|@Bequest#gift} {as nearly equally as possible|Condition#nearly-equally} between {{my|Testator#t} nieces|Beneficiary#nieces|Beneficiary#nieces2}, {Peggy Loftin|Beneficiary#nieces} and {Darlene Loftin|Beneficiary#nieces2}.
  events:
    direct: {Testator: t, Bequest: gift}
    gift: {Beneficiary: [nieces, nieces2], Asset: household, Condition: nearly-equally}
- id: gifts-61
  marked: |-
    {After the payment of {{my|Testator#t} debts|Debt#debt} and {expenses|Expense#expenses}|Condition#after-payment}, {I|Testator#t} {give and devise|@Bequest#gift} {everything {I|Testator#t} own {at {my|Testator#t} {death|@Death#death}|Time#when}|Asset#everything} to {{my|Testator#t} friend and companion|Beneficiary#friend}, {[Person-2]|Beneficiary#friend}, {to be {hers|Beneficiary#friend} absolutely|Condition#hers-absolutely}.
  events:
    gift: {Testator: t, Beneficiary: friend, Asset: everything, Condition: [after-payment, hers-absolutely]}
    death: {Testator: t}
- id: gifts-62
  marked: |-
    ARTICLE IV. {TANGIBLE PERSONAL PROPERTY|Asset#tangible} {I|Testator#t} {give|@Bequest#gift} {all {my|Testator#t} jewelry, clothing, furniture, automobiles and other articles of personal or household use|Asset#tangible} to {{my|Testator#t} wife|Beneficiary#wife}, {Corinne Ashby|Beneficiary#wife}, {if {she|Beneficiary#wife} survives {me|Testator#t} by thirty (30) days|Condition#if-survives}.
  events:
    gift: {Testator: t, Beneficiary: wife, Asset: tangible, Condition: if-survives}
- id: gifts-63
  marked: |-
    {If {{my|Testator#t} wife|Beneficiary#wife} {fails to survive|@Death#death} me|Condition#if-wife}, {I|Testator#t} {give|@Bequest#gift} {such property|Asset#property} to {those of {my|Testator#t} children who do survive me|Beneficiary#those}, {in shares of substantially equal value|Condition#shares-substantially}.
  events:
    death: {Beneficiary: wife}
    gift: {Testator: t, Beneficiary: those, Asset: property, Condition: [if-wife, shares-substantially]}
- id: gifts-64
  marked: |-
    {In the event that {{my|Testator#t} wife|Beneficiary#wife} and {I|Testator#t} {should die|@Death#death} {simultaneously|Time#when}|Condition#event-wife}, or {under such circumstances that it cannot be told who {died|@Death#death2} first|Condition#under-circumstances}, then {I|Testator#t} {give, devise and bequeath|@Bequest#gift} {all of {my|Testator#t} said property|Asset#property} to {{my|Testator#t} brother|Beneficiary#brother}, {[Person-3]|Beneficiary#brother}.
  events:
    death: {Testator: t, Beneficiary: wife, Time: when}
    death2: {Testator: t, Beneficiary: wife}
    gift: {Testator: t, Beneficiary: brother, Asset: property, Condition: [event-wife, under-circumstances]}
- id: gifts-65
  marked: |-
    {I|Testator#t} {hereby give and devise|@Bequest#gift} {{my|Testator#t} 62 acre tract in the 9th Civil District|Asset#acre} of {Henry County|County#county}, {Tennessee|State#state}, conveyed to {me|Testator#t} by deed of record in Book 88, page 214, to {[Person-2]|Beneficiary#person} and {wife|Beneficiary#wife}, {[Person-3]|Beneficiary#wife}, {as tenants by the entirety|Condition#tenants-entirety}.
  events:
    gift: {Testator: t, Beneficiary: [person, wife], Asset: acre, Condition: tenants-entirety}
- id: gifts-66
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} to {{my|Testator#t} daughter|Beneficiary#daughter}, {Lynette Akers|Beneficiary#daughter}, the following: (1) {{my|Testator#t} Buick automobile|Asset#buick}; (2) {{my|Testator#t} certificates of deposit at Farmers Exchange Bank|Asset#certificates}; and (3) {any cash on hand {at {my|Testator#t} {death|@Death#death}|Time#when}|Asset#cash}.
  events:
    gift: {Testator: t, Beneficiary: daughter, Asset: [buick, certificates, cash]}
    death: {Testator: t}
- id: gifts-67
  marked: |-
    B. {One-third (1/3) of said proceeds|Asset#third} {shall be paid|@Bequest#gift} to {[Person-8]|Beneficiary#person} and {[Person-9]|Beneficiary#person2}, {equally|Condition#equally}.
  events:
    gift: {Beneficiary: [person, person2], Asset: third, Condition: equally}
- id: gifts-68
  marked: |-
    C. {The remaining two-thirds|Asset#remaining} is to {be distributed|@Bequest#gift} {in equal portions|Condition#equal-portions} among {{my|Testator#t} grandchildren|Beneficiary#grandchildren} {then living|Condition#then-living}.
  events:
    gift: {Beneficiary: grandchildren, Asset: remaining, Condition: [equal-portions, then-living]}
- id: gifts-69
  marked: |-
    To {{my|Testator#t} faithful housekeeper|Beneficiary#faithful}, {Arzella Boone|Beneficiary#faithful}, {I|Testator#t} {leave|@Bequest#gift} {$2,000.00|Asset#asset}, {provided {she|Beneficiary#faithful} is still in {my|Testator#t} employ {at the time of {my|Testator#t} {death|@Death#death}|Time#when}|Condition#provided-still}.
  events:
    gift: {Testator: t, Beneficiary: faithful, Asset: asset, Condition: provided-still}
    death: {Testator: t}
- id: gifts-70
  marked: |-
    {If neither {{my|Testator#t} husband|Beneficiary#husband} nor {{my|Testator#t} daughter|Beneficiary#daughter} {survives|@Death#death} me|Condition#if-neither}, then {I|Testator#t} {will and bequeath|@Bequest#gift} {{my|Testator#t} estate|Asset#estate} to {[Organization-1]|Beneficiary#organization}, of Memphis, {Tennessee|State#state}.
  events:
    death: {Beneficiary: [husband, daughter]}
    gift: {Testator: t, Beneficiary: organization, Asset: estate, Condition: if-neither}
- id: gifts-71
  marked: |-
    {I|Testator#t} {give, will and bequeath|@Bequest#gift} {all {my|Testator#t} personal property|Asset#personal}, including but not limited to {{my|Testator#t} bank accounts|Asset#bank} and {farm equipment|Asset#farm}, to {{my|Testator#t} nephew|Beneficiary#nephew}, {Royce Dunavant|Beneficiary#nephew}.
  events:
    gift: {Testator: t, Beneficiary: nephew, Asset: [personal, bank, farm]}
- id: gifts-72
  marked: |-
    {I|Testator#t} {have intentionally made no provision|@Removal#remove} in {this Will|Will#will} for {{my|Testator#t} daughter|NonBeneficiary#daughter}, {[Person-4]|NonBeneficiary#daughter}, not from any want of love but because {I|Testator#t} have helped {her|NonBeneficiary#daughter} {during {my|Testator#t} lifetime|Time#when}.
  events:
    remove: {Testator: t, NonBeneficiary: daughter}
- id: gifts-73
  marked: |-
    It is {my|Testator#t} intention that {{my|Testator#t} former wife|NonBeneficiary#former}, {Sheila Cobb|NonBeneficiary#former}, {receive nothing|@Removal#remove} from {{my|Testator#t} estate|Asset#estate}.
  events:
    remove: {Testator: t, NonBeneficiary: former, Asset: estate}
- id: gifts-74
  marked: |-
    {I|Testator#t} {purposely leave nothing|@Removal#remove} to {{my|Testator#t} brothers|NonBeneficiary#brothers|NonBeneficiary#brothers2}, {Alvin|NonBeneficiary#brothers} and {Troy|NonBeneficiary#brothers2}, who are well able to care for {themselves|NonBeneficiary#brothers|NonBeneficiary#brothers2}.
  events:
    remove: {Testator: t, NonBeneficiary: [brothers, brothers2]}
- id: gifts-75
  marked: |-
    {If {{my|Testator#t} son|NonBeneficiary#son} still owes {me|Testator#t} {any part of the $15,000 {I|Testator#t} lent {him|NonBeneficiary#son}|Asset#part} {at {my|Testator#t} {death|@Death#death}|Time#when}|Condition#if-son}, {I|Testator#t} {hereby cancel and forgive|@Removal#remove} {that indebtedness|Asset#part}.
  events:
    death: {Testator: t}
    remove: {Testator: t, Asset: part, Condition: if-son}
- id: gifts-76
  marked: |-
    {Should {any legatee|Beneficiary#legatee} bring suit to set aside {this Will|Will#will}|Condition#should-legatee}, {he or she|Beneficiary#legatee} {shall be barred|@Disqualification#unable} from {any share of {my|Testator#t} estate|Asset#share}.
  events:
    unable: {Beneficiary: legatee, Asset: share, Condition: should-legatee}
- id: gifts-77
  marked: |-
    {If {[Person-5]|Beneficiary#person} {is not then living|@Death#death}|Condition#if-person}, {this bequest|Asset#bequest} {shall lapse and become part of the residue|@Residual#lapse}.
  events:
    death: {Beneficiary: person}
    lapse: {Asset: bequest, Condition: if-person}
- id: gifts-78
  marked: |-
    {Any article not claimed {within sixty days|Time#when}|Asset#article} {shall be added to|@Residual#lapse} {{my|Testator#t} residuary estate|Asset#residuary}.
  events:
    lapse: {Asset: article}
- id: gifts-79
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {all {my|Testator#t} books and papers|Asset#books}, {except the family Bible|Condition#except-family}, to {Dr. Anselm Whitford|Beneficiary#dr}. {The Bible|Asset#bible} {I|Testator#t} {give|@Bequest#gift2} to {{my|Testator#t} cousin|Beneficiary#cousin}, {Lavinia Poe|Beneficiary#cousin}.
  events:
    gift: {Testator: t, Beneficiary: dr, Asset: books, Condition: except-family}
    gift2: {Testator: t, Beneficiary: cousin, Asset: bible}
- id: gifts-80
  marked: |-
    ITEM 5. {All property that {I|Testator#t} own or to which {I|Testator#t} may be entitled {at the time of {my|Testator#t} {death|@Death#death}|Time#when}, tangible or intangible|Asset#property}, together with {any property over which {I|Testator#t} hold a power of appointment|Asset#property2}, {I|Testator#t} {give, devise and bequeath|@Bequest#gift} to {{my|Testator#t} two children|Beneficiary#children|Beneficiary#children2}, {[Person-2]|Beneficiary#children} and {[Person-3]|Beneficiary#children2}, {equally|Condition#equally}, {per stirpes|Condition#per-stirpes}.
  events:
    death: {Testator: t}
    gift: {Testator: t, Beneficiary: [children, children2], Asset: [property, property2], Condition: [equally, per-stirpes]}
- id: gifts-81
  marked: |-
    {Should either of {them|Beneficiary#them} {predecease|@Death#death} {me|Testator#t} without {issue|Beneficiary#issue}|Condition#should-either}, {{his or her|Beneficiary#them} part|Asset#part} {shall pass|@Bequest#gift} to {the survivor|Beneficiary#survivor}.
  events:
    death: {Beneficiary: them}
    gift: {Testator: t, Beneficiary: survivor, Asset: part, Condition: should-either}
- id: gifts-82
  marked: |-
    {I|Testator#t} {will|@Bequest#gift} {{my|Testator#t} mobile home and the lot it sits on|Asset#mobile} to {Bobby Gene Yarbro|Beneficiary#bobby}. It is {my|Testator#t} hope that {he|Beneficiary#bobby} will keep {it|Asset#mobile} in the family.
  events:
    gift: {Testator: t, Beneficiary: bobby, Asset: mobile}
- id: gifts-83
  marked: |-
    {I|Testator#t} {want|@Bequest#gift} {{my|Testator#t} truck|Asset#truck} to go to {Cody|Beneficiary#cody} and {I|Testator#t} {want|@Bequest#gift2} {Jess|Beneficiary#jess} to have {Mama's ring|Asset#mama}.
  events:
    gift: {Testator: t, Beneficiary: cody, Asset: truck}
    gift2: {Testator: t, Beneficiary: jess, Asset: mama}
- id: gifts-84
  marked: |-
    {{My|Testator#t} brother|Beneficiary#brother} {Eli|Beneficiary#brother} {gets|@Bequest#gift} {everything else|Asset#everything} {if {he|Beneficiary#brother} takes care of the cats|Condition#if-takes}.
  events:
    gift: {Testator: t, Beneficiary: brother, Asset: everything, Condition: if-takes}
- id: gifts-85
  marked: |-
    {I|Testator#t} {leave|@Bequest#gift|@Bequest#gift2}:
    • {{my|Testator#t} piano|Asset#piano} to {Hana Sato|Beneficiary#hana}
    • {{my|Testator#t} camera and lenses|Asset#camera} to {{my|Testator#t} godson|Beneficiary#godson}, {Theo Brandt|Beneficiary#godson}
  events:
    gift: {Testator: t, Beneficiary: hana, Asset: piano}
    gift2: {Testator: t, Beneficiary: godson, Asset: camera}
- id: gifts-86
  marked: |-
    {I|Testator#t} {GIVE DEVISE AND BEQUEATH|@Bequest#gift} {all {my|Testator#t} real and personal estate whatsoever and wheresoever|Asset#real} unto {{my|Testator#t} wife|Beneficiary#wife} {DOREEN MAY TUCKWELL|Beneficiary#wife} {absolutely|Condition#absolutely} {provided {she|Beneficiary#wife} survives {me|Testator#t} by twenty-eight days|Condition#provided-survives}.
  events:
    gift: {Testator: t, Beneficiary: wife, Asset: real, Condition: [absolutely, provided-survives]}
- id: gifts-87
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {the sum of £750|Asset#sum} to {the Harbour Lifeboat Fund|Beneficiary#harbour} (registered charity number 209113) {for {its|Beneficiary#harbour} general purposes|Condition#general-purposes}.
  events:
    gift: {Testator: t, Beneficiary: harbour, Asset: sum, Condition: general-purposes}
- id: gifts-88
  marked: |-
    {If {{my|Testator#t} spouse|Beneficiary#spouse} {dies|@Death#death} before me|Condition#if-spouse} {I|Testator#t} {give|@Bequest#gift} {{my|Testator#t} cottage in Muskoka|Asset#cottage}, {Ontario|State#state}, to {{my|Testator#t} daughter|Beneficiary#daughter} {Genevieve Roy|Beneficiary#daughter} {for {her|Beneficiary#daughter} own use absolutely|Condition#own-use}.
  events:
    death: {Beneficiary: spouse}
    gift: {Testator: t, Beneficiary: daughter, Asset: cottage, Condition: [if-spouse, own-use]}
- id: gifts-89
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {{my|Testator#t} interest in {our|Testator#t|Beneficiary#husband} community property|Asset#interest} and {all of {my|Testator#t} separate property|Asset#separate} to {{my|Testator#t} husband|Beneficiary#husband}, {Rafael Ibarra|Beneficiary#husband}, {if {he|Beneficiary#husband} survives {me|Testator#t} for ninety days|Condition#if-survives}.
  events:
    gift: {Testator: t, Beneficiary: husband, Asset: [interest, separate], Condition: if-survives}
- id: gifts-90
  marked: |-
    {I|Testator#t} do not intend to put {{my|Testator#t} wife|Beneficiary#wife} to an election, and {I|Testator#t} {devise|@Bequest#gift} to {her|Beneficiary#wife} {{my|Testator#t} undivided half of the homestead|Asset#undivided} in {Travis County|County#county}, {Texas|State#state}.
  events:
    gift: {Testator: t, Beneficiary: wife, Asset: undivided}
- id: gifts-91
  marked: |-
    {If {at the time of {my|Testator#t} {death|@Death#death}|Time#when} {I|Testator#t} no longer own {said farm|Asset#farm}|Condition#if-time}, {I|Testator#t} {bequeath|@Bequest#gift} to {[Person-4]|Beneficiary#person} {the sum of $20,000.00|Asset#sum} instead.
  events:
    death: {Testator: t}
    gift: {Testator: t, Beneficiary: person, Asset: sum, Condition: if-time}
- id: gifts-92
  marked: |-
    V. {I|Testator#t} {direct|@Direction#direct} that {{{my|Testator#t} real estate|Asset#real2} be sold|Duty#real} and that {the money therefrom|Asset#money} {be distributed|@Bequest#gift} {share and share alike|Condition#share-share} to {[Person-2]|Beneficiary#person}, {[Person-3]|Beneficiary#person2}, and {[Person-4]|Beneficiary#person3}.
  events:
    direct: {Testator: t, Duty: real, Bequest: gift}
    gift: {Beneficiary: [person, person2, person3], Asset: money, Condition: share-share}
- id: gifts-93
  marked: |-
    {Subject to the foregoing gifts|Condition#subject-foregoing}, {I|Testator#t} {hereby devise and bequeath|@Bequest#gift} {the balance of {my|Testator#t} property, both real and personal|Asset#balance}, to {{my|Testator#t} sister|Beneficiary#sister}, {Nell Overby|Beneficiary#sister}, and {{my|Testator#t} brother-in-law|Beneficiary#brother}, {Amos Overby|Beneficiary#brother}, {or to the survivor of {them|Beneficiary#sister|Beneficiary#brother}|Condition#survivor-them}.
  events:
    gift: {Testator: t, Beneficiary: [sister, brother], Asset: balance, Condition: [subject-foregoing, survivor-them]}
- id: gifts-94
  marked: |-
    For the purposes of {this Will|Will#will}, {a beneficiary|Beneficiary#beneficiary} who {does not survive|@Death#death} {me|Testator#t} by forty-five days shall be deemed to have {predeceased|@Death#death2} {me|Testator#t}.
  events:
    death: {Beneficiary: beneficiary}
    death2: {Beneficiary: beneficiary}
- id: gifts-95
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {certain items of personal property|Asset#certain} to {the persons|Beneficiary#persons} and {in the manner shown on {a list in {my|Testator#t} handwriting|Will#will} kept with {this will|Will#will2}|Condition#manner-shown}.
  events:
    gift: {Testator: t, Beneficiary: persons, Asset: certain, Condition: manner-shown}
- id: gifts-96
  marked: |-
    FIFTH: {In the event {{my|Testator#t} mother|Beneficiary#mother}, {[Person-2]|Beneficiary#mother}, {is deceased|@Death#death} {at the time of {my|Testator#t} {death|@Death#death2}|Time#when}|Condition#event-mother}, then and in that event {I|Testator#t} {give, devise and bequeath|@Bequest#gift} {the property left to {her|Beneficiary#mother} above|Asset#property} to {{my|Testator#t} aunt|Beneficiary#aunt}, {[Person-6]|Beneficiary#aunt}, of Paducah, {Kentucky|State#state}.
  events:
    death: {Beneficiary: mother}
    death2: {Testator: t}
    gift: {Testator: t, Beneficiary: aunt, Asset: property, Condition: event-mother}
- id: gifts-97
  marked: |-
    {I|Testator#t} {devise and bequeath|@Bequest#gift} {all of {my|Testator#t} worldly goods|Asset#worldly} to {{my|Testator#t} only child|Beneficiary#only}, {Marvin Estes, Jr.|Beneficiary#only}, {to use or dispose of as {he|Beneficiary#only} may see fit|Condition#use-dispose}.
  events:
    gift: {Testator: t, Beneficiary: only, Asset: worldly, Condition: use-dispose}
- id: gifts-98
  marked: |-
    {I|Testator#t} own {a lake lot in {Benton County|County#county}, {Tennessee|State#state}|Asset#lake}, which {I|Testator#t} bought from {[Person-9]|NonBeneficiary#person}. {I|Testator#t} {hereby devise|@Bequest#gift} {that lot|Asset#lake} to {{my|Testator#t} granddaughter|Beneficiary#granddaughter}, {[Person-5]|Beneficiary#granddaughter}.
  events:
    gift: {Testator: t, Beneficiary: granddaughter, Asset: lake}
- id: gifts-99
  marked: |-
    d) To {[Organization-2]|Beneficiary#organization}, {ten percent (10%) of {my|Testator#t} net estate|Asset#ten}, {in memory of {{my|Testator#t} parents|NonBeneficiary#parents}|Condition#memory-parents}, {I|Testator#t} {give and bequeath|@Bequest#gift}.
  events:
    gift: {Testator: t, Beneficiary: organization, Asset: ten, Condition: memory-parents}
- id: gifts-100
  marked: |-
    {If {I|Testator#t} am not survived by {any descendant|Beneficiary#descendant}|Condition#if-am}, {I|Testator#t} {give|@Bequest#gift|@Bequest#gift2} {one-half of {my|Testator#t} residuary estate|Asset#half} to {{my|Testator#t} heirs|Beneficiary#heirs} and {the other half|Asset#half2} to {the heirs of {{my|Testator#t} late wife|NonBeneficiary#late}|Beneficiary#heirs2}.
  events:
    gift: {Testator: t, Beneficiary: heirs, Asset: half, Condition: if-am}
    gift2: {Testator: t, Beneficiary: heirs2, Asset: half2, Condition: if-am}
- id: gifts-101
  marked: |-
    {I|Testator#t} {hereby give, devise and bequeath|@Bequest#gift} to {{my|Testator#t} husband|Beneficiary#husband}, {Luther Gaddy|Beneficiary#husband}, {all of the property, real and personal, that {I|Testator#t} own {at {my|Testator#t} {death|@Death#death}|Time#when}|Asset#property}, {to be {his|Beneficiary#husband} in fee simple|Condition#fee-simple}.
  events:
    gift: {Testator: t, Beneficiary: husband, Asset: property, Condition: fee-simple}
    death: {Testator: t}
- id: gifts-102
  marked: |-
    (B) {Should {{my|Testator#t} husband|Beneficiary#husband} {predecease|@Death#death} me|Condition#should-husband}, or {should {we|Testator#t|Beneficiary#husband} {both die|@Death#death2} {at or near the same time|Time#when}|Condition#should-both}, {I|Testator#t} {give and devise|@Bequest#gift} {{my|Testator#t} estate|Asset#estate} to {{our|Testator#t|Beneficiary#husband} daughters|Beneficiary#daughters|Beneficiary#daughters2}, {[Person-3]|Beneficiary#daughters} and {[Person-4]|Beneficiary#daughters2}, {equally|Condition#equally}.
  events:
    death: {Beneficiary: husband}
    death2: {Testator: t, Beneficiary: husband, Time: when}
    gift: {Testator: t, Beneficiary: [daughters, daughters2], Asset: estate, Condition: [should-husband, should-both, equally]}
- id: gifts-103
  marked: |-
    {I|Testator#t} {will and bequeath|@Bequest#gift} {the sum of One Thousand Dollars ($1,000.00)|Asset#sum} to {{my|Testator#t} great-niece|Beneficiary#great}, {[Person-7]|Beneficiary#great}.
  events:
    gift: {Testator: t, Beneficiary: great, Asset: sum}
- id: gifts-104
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {{my|Testator#t} diamond dinner ring|Asset#diamond} and {{my|Testator#t} mink stole|Asset#mink} to {{my|Testator#t} daughter-in-law|Beneficiary#daughter}, {Charlene Moss|Beneficiary#daughter}.
  events:
    gift: {Testator: t, Beneficiary: daughter, Asset: [diamond, mink]}
- id: gifts-105
  marked: |-
    3) {I|Testator#t} {hereby devise|@Bequest#gift} {{my|Testator#t} one-fourth interest in the Haynes land|Asset#fourth} to {[Person-4]|Beneficiary#person}, {[Person-5]|Beneficiary#person2} and {[Person-6]|Beneficiary#person3}, {as equal tenants in common|Condition#equal-tenants}.
  events:
    gift: {Testator: t, Beneficiary: [person, person2, person3], Asset: fourth, Condition: equal-tenants}
- id: gifts-106
  marked: |-
    {In the event that {any of {my|Testator#t} children|Beneficiary#children} {shall not be living|@Death#death} {at {my|Testator#t} {death|@Death#death2}|Time#when}|Condition#event-children}, {I|Testator#t} {give|@Bequest#gift} {the share {such child|Beneficiary#children} would have taken|Asset#share} to {{that child|Beneficiary#children}'s children|Beneficiary#child}, {in equal parts|Condition#equal-parts}.
  events:
    death: {Beneficiary: children}
    death2: {Testator: t}
    gift: {Testator: t, Beneficiary: child, Asset: share, Condition: [event-children, equal-parts]}
- id: gifts-107
  marked: |-
    {RESIDUE|Asset#residue}. {I|Testator#t} {give, devise, and bequeath|@Bequest#gift} {all the remainder of {my|Testator#t} property, of every nature and wherever situated|Asset#residue}, to {{my|Testator#t} son|Beneficiary#son}, {[Person-2]|Beneficiary#son}, {outright|Condition#outright}.
  events:
    gift: {Testator: t, Beneficiary: son, Asset: residue, Condition: outright}
- id: gifts-108
  marked: |-
    {If {[Person-2]|Beneficiary#person} {should die|@Death#death} {before the distribution of {{my|Testator#t} estate|Asset#estate}|Time#when}|Condition#if-person}, {{her|Beneficiary#person} portion|Asset#portion} {shall go|@Bequest#gift} to {{her|Beneficiary#person} husband|Beneficiary#husband}, {[Person-8]|Beneficiary#husband}.
  events:
    death: {Beneficiary: person, Time: when}
    gift: {Testator: t, Beneficiary: husband, Asset: portion, Condition: if-person}
- id: gifts-109
  marked: |-
    {I|Testator#t} {bequeath|@Bequest#gift} {any motor vehicle {I|Testator#t} may own|Asset#motor} to {{my|Testator#t} grandson|Beneficiary#grandson}, {Trent Alsup|Beneficiary#grandson}, {subject to {any lien thereon|Debt#debt}|Condition#subject-lien}, {provided {he|Beneficiary#grandson} has reached eighteen years of age|Condition#provided-has}.
  events:
    gift: {Testator: t, Beneficiary: grandson, Asset: motor, Condition: [subject-lien, provided-has]}
- id: gifts-110
  marked: |-
    To {{my|Testator#t} stepdaughter|Beneficiary#stepdaughter}, {[Person-5]|Beneficiary#stepdaughter}, {I|Testator#t} {give and bequeath|@Bequest#gift} {the bedroom suite that belonged to {{her|Beneficiary#stepdaughter} father|NonBeneficiary#father}|Asset#bedroom}.
  events:
    gift: {Testator: t, Beneficiary: stepdaughter, Asset: bedroom}
- id: gifts-111
  marked: |-
    {Except as otherwise provided above|Condition#except-otherwise}, {I|Testator#t} {give and bequeath|@Bequest#gift} {the contents of {my|Testator#t} home|Asset#contents} to {{my|Testator#t} sisters|Beneficiary#sisters|Beneficiary#sisters2}, {Ina Cupples|Beneficiary#sisters} and {Vera Cupples|Beneficiary#sisters2}, {to be divided as {they|Beneficiary#sisters|Beneficiary#sisters2} may agree|Condition#divided-may}.
  events:
    gift: {Testator: t, Beneficiary: [sisters, sisters2], Asset: contents, Condition: [except-otherwise, divided-may]}
- id: gifts-112
  marked: |-
    {I|Testator#t} {give and devise|@Bequest#gift} {{my|Testator#t} home and five acres|Asset#home} to {[Person-2]|Beneficiary#person} {for life|Condition#life}, with {the remainder|Asset#remainder} {to go|@Bequest#gift2} to {[Person-3]|Beneficiary#person2} {in fee|Condition#fee}.
  events:
    gift: {Testator: t, Beneficiary: person, Asset: home, Condition: life}
    gift2: {Testator: t, Beneficiary: person2, Asset: remainder, Condition: fee}
- id: gifts-113
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {the proceeds of {my|Testator#t} policy with Southern Mutual Life|Asset#proceeds} to {[Organization-1]|Beneficiary#organization} {for the perpetual care of the cemetery|Condition#perpetual-care}.
  events:
    gift: {Testator: t, Beneficiary: organization, Asset: proceeds, Condition: perpetual-care}
- id: gifts-114
  marked: |-
    {I|Testator#t} {leave|@Bequest#gift} to {{my|Testator#t} son|Beneficiary#son}, {Ricky Dale Gurley|Beneficiary#son}, {the sum of One Dollar ($1.00)|Asset#sum} and no more.
  events:
    gift: {Testator: t, Beneficiary: son, Asset: sum}
- id: gifts-115
  marked: |-
    ARTICLE 4. {I|Testator#t} {devise and bequeath|@Bequest#gift} {{my|Testator#t} residuary estate|Asset#residuary} {in equal shares|Condition#equal-shares} to {{my|Testator#t} three grandchildren|Beneficiary#grandchildren|Beneficiary#grandchildren2|Beneficiary#grandchildren3}, {Amy Lott|Beneficiary#grandchildren}, {Seth Lott|Beneficiary#grandchildren2} and {Cora Finch|Beneficiary#grandchildren3}.
  events:
    gift: {Testator: t, Beneficiary: [grandchildren, grandchildren2, grandchildren3], Asset: residuary, Condition: equal-shares}
- id: gifts-116
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {any money remaining in {my|Testator#t} accounts|Asset#money} {be given|@Bequest#gift} to {[Person-4]|Beneficiary#person}.
  events:
    direct: {Testator: t, Bequest: gift}
    gift: {Beneficiary: person, Asset: money}
- id: gifts-117
  marked: |-
    {Provided {{my|Testator#t} wife|Beneficiary#wife} is living {thirty days after {my|Testator#t} {death|@Death#death}|Time#when}|Condition#provided-wife}, {I|Testator#t} {will, give and devise|@Bequest#gift} to {her|Beneficiary#wife} {all real estate in which {I|Testator#t} have an interest|Asset#real}, {in fee simple absolute|Condition#fee-simple}.
  events:
    death: {Testator: t}
    gift: {Testator: t, Beneficiary: wife, Asset: real, Condition: [provided-wife, fee-simple]}
- id: gifts-118
  marked: |-
    {{My|Testator#t} tools and shop equipment|Asset#tools} {I|Testator#t} {give|@Bequest#gift} to {{my|Testator#t} neighbor|Beneficiary#neighbor}, {Cletus Wray|Beneficiary#neighbor}, {if {he|Beneficiary#neighbor} wants {them|Asset#tools}|Condition#if-wants}.
  events:
    gift: {Testator: t, Beneficiary: neighbor, Asset: tools, Condition: if-wants}
- id: gifts-119
  marked: |-
    {I|Testator#t} {am not leaving anything|@Removal#remove} to {{my|Testator#t} grandchildren|NonBeneficiary#grandchildren}, trusting that {{their|NonBeneficiary#grandchildren} parents|Beneficiary#parents} will provide for {them|NonBeneficiary#grandchildren}.
  events:
    remove: {Testator: t, NonBeneficiary: grandchildren}
- id: gifts-120
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {{my|Testator#t} shares in Kestrel Holdings Limited|Asset#shares} to {{my|Testator#t} nephew|Beneficiary#nephew} {Callum Strachan|Beneficiary#nephew} {free of {inheritance tax|Tax#tax}|Condition#free-inheritance} {if {he|Beneficiary#nephew} attains twenty-five|Condition#if-attains}.
  events:
    gift: {Testator: t, Beneficiary: nephew, Asset: shares, Condition: [free-inheritance, if-attains]}
