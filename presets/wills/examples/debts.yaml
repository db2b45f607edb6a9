# Debts, expenses, taxes, fees and other directions. Invented and model-labelled.
- id: debts-1
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {to pay {{my|Testator#t} legally enforceable debts|Debt#debt} and {the expenses of {my|Testator#t} funeral|Expense#expenses}|Duty#pay} {within a reasonable time after {my|Testator#t} {death|@Death#death}|Time#when}.
  events:
    direct: {Testator: t, Executor: executor, Duty: pay, Time: when}
    death: {Testator: t}
- id: debts-2
  marked: |-
    SECOND: {Before {any legacy|Asset#legacy} is delivered|Time#when}, {I|Testator#t} {order and direct|@Direction#direct} that {{the undertaker's bill|Expense#undertaker2}, {the costs of {my|Testator#t} last illness|Expense#costs} and {{my|Testator#t} just debts|Debt#debt} be paid in full|Duty#undertaker}, in that order.
  events:
    direct: {Testator: t, Duty: undertaker, Time: when}
- id: debts-3
  marked: |-
    {{My|Testator#t} Executors|Executor#executors} {shall|@Direction#direct} {discharge {{my|Testator#t} funeral and testamentary expenses|Expense#funeral} and {any inheritance tax|Tax#tax} out of {{my|Testator#t} residuary estate|Asset#residuary}|Duty#discharge}.
  events:
    direct: {Testator: t, Executor: executors, Duty: discharge}
- id: debts-4
  marked: |-
    ITEM TWO. {I|Testator#t} {hereby direct|@Direction#direct} that {{my|Testator#t} Personal Representative|Executor#personal}, {[Person-2]|Executor#personal}, {satisfy {all valid claims|Debt#debt}, {{my|Testator#t} burial expenses|Expense#burial} and {court costs|Expense#court} from {the first moneys available|Asset#first}|Duty#satisfy} {as soon after {my|Testator#t} {decease|@Death#death} as may reasonably be done|Time#when}.
  events:
    direct: {Testator: t, Executor: personal, Duty: satisfy, Time: when}
    death: {Testator: t}
- id: debts-5
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{all estate, inheritance and other death taxes|Tax#tax}, with interest and penalties, payable because of {my|Testator#t} {death|@Death#death} be charged against {the residue of {my|Testator#t} estate|Asset#residue}|Duty#estate} {without apportionment or reimbursement from {any beneficiary|Beneficiary#beneficiary}|Condition#without-apportionment}.
  events:
    direct: {Testator: t, Duty: estate, Condition: without-apportionment}
    death: {Testator: t}
- id: debts-6
  marked: |-
    {I|Testator#t} {want|@Direction#direct} {{my|Testator#t} executor|Executor#executor} {to pay off {{my|Testator#t} credit cards|Debt#debt}, {{my|Testator#t} car loan|Debt#debt2} and {{my|Testator#t} final medical bills|Expense#final}|Duty#pay} {before handing out {any gifts|Asset#gifts}|Time#when}.
  events:
    direct: {Testator: t, Executor: executor, Duty: pay, Time: when}
- id: debts-7
  marked: |-
    {I|Testator#t} {instruct|@Direction#direct} {{my|Testator#t} Executrix|Executor#executrix} {to settle {such of {my|Testator#t} debts|Debt#debt} as {are duly probated|@Probate#prove} and allowed {against {{my|Testator#t} estate|Asset#estate}|Condition#against-estate} {within the time fixed by statute|Time#when}|Duty#settle}, and to do so {at the earliest convenient date|Time#when2}.
  events:
    direct: {Testator: t, Executor: executrix, Duty: settle, Time: when2}
    prove: {Debt: debt, Condition: against-estate, Time: when}
- id: debts-8
  marked: |-
    It {is {my|Testator#t} wish|@Direction#direct} that {{my|Testator#t} body be cremated and {my|Testator#t} ashes scattered off Point Reyes|Duty#body}, and that {{the cost|Expense#cost2} be borne by {{my|Testator#t} estate|Asset#estate}|Duty#cost}.
  events:
    direct: {Testator: t, Duty: [body, cost]}
- id: debts-9
  marked: |-
    III. {I|Testator#t} {will and direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {to pay {{my|Testator#t} funeral bill|Expense#funeral}, {the price of a modest grave marker|Expense#price} and {every honest debt {I|Testator#t} owe|Debt#debt}|Duty#pay} {as soon as {he|Executor#executor} conveniently can following {my|Testator#t} {death|@Death#death}|Time#when}.
  events:
    direct: {Testator: t, Executor: executor, Duty: pay, Time: when}
    death: {Testator: t}
- id: debts-10
  marked: |-
    {Any mortgage or other lien|Debt#debt} on {property given by {this Will|Will#will}|Asset#property} {need not|@Excuse#excuse} {be paid off|Duty#paid} by {{my|Testator#t} Personal Representative|Executor#personal}; {the recipient|Beneficiary#recipient} takes {the property|Asset#property} {subject to {that encumbrance|Debt#debt}|Condition#subject-encumbrance}.
  events:
    excuse: {Executor: personal, Duty: paid}
- id: debts-11
  marked: |-
    {I|Testator#t} {request|@Direction#direct} that {{this Will|Will#will2} {be offered for probate|@Probate#prove} in {Sedgwick County|County#county}, {Kansas|State#state}|Duty#will}, {promptly after {my|Testator#t} {death|@Death#death}|Time#when}.
  events:
    direct: {Testator: t, Duty: will, Time: when}
    prove: {Will: will2, Time: when}
    death: {Testator: t}
- id: debts-12
  marked: |-
    Article 2. {Debts|Debt#debt} and {Expenses|Expense#expenses}. {I|Testator#t} {direct|@Direction#direct} {[Person-3]|Executor#person}, as {{my|Testator#t} Executor|Executor#person}, {to pay {the expenses of administration|Expense#expenses} and {{my|Testator#t} unsecured debts|Debt#debt}|Duty#pay}, {provided that nothing here revives {a debt barred by limitations|Debt#debt2}|Condition#provided-nothing}.
  events:
    direct: {Testator: t, Executor: person, Duty: pay, Condition: provided-nothing}
- id: debts-13
  marked: |-
    {I|Testator#t} {desire and direct|@Direction#direct} that {{I|Testator#t} be buried beside {{my|Testator#t} late husband|NonBeneficiary#late} in Mount Olivet Cemetery, {Frederick County|County#county}, {Maryland|State#state}|Duty#buried}, and {I|Testator#t} {authorize|@Authorization#empower} {{my|Testator#t} Executor|Executor#executor} {to spend {a reasonable sum for a headstone|Expense#reasonable}|Right#spend}.
  events:
    direct: {Testator: t, Duty: buried}
    empower: {Testator: t, Executor: executor, Right: spend}
- id: debts-14
  marked: |-
    {After {my|Testator#t} {death|@Death#death}|Time#when}, {all lawful claims|Debt#debt}, {taxes|Tax#tax} and {funeral charges|Expense#funeral} which {have been filed and proved|@Probate#prove} {in the manner required by law|Condition#manner-required} {shall|@Direction#direct} {be paid by {{my|Testator#t} Executor|Executor#executor} out of {{my|Testator#t} personal estate|Asset#personal}|Duty#paid}.
  events:
    death: {Testator: t}
    prove: {Debt: debt, Expense: funeral, Tax: tax, Condition: manner-required}
    direct: {Testator: t, Executor: executor, Duty: paid, Time: when}
- id: debts-15
  marked: |-
    FOURTH. {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Co-Executors|Executor#co} {to recover from {each recipient of {non-probate property|Asset#non}|Beneficiary#recipient} {his or her|Beneficiary#recipient} share of {any federal or state estate tax|Tax#tax}|Duty#recover}, {unless the governing instrument provides otherwise|Condition#unless-governing}.
  events:
    direct: {Testator: t, Executor: co, Duty: recover, Condition: unless-governing}
- id: debts-16
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{my|Testator#t} Executor|Executor#executor} {repay|@Give#payment} {{my|Testator#t} neighbor|NonBeneficiary#neighbor}, {Lorna Haskett|NonBeneficiary#neighbor}, {whatever {she|NonBeneficiary#neighbor} has spent on {my|Testator#t} medicine and home care|Expense#whatever}.
  events:
    direct: {Testator: t, Give: payment}
    payment: {Executor: executor, NonBeneficiary: neighbor, Expense: whatever}
- id: debts-17
  marked: |-
    {{My|Testator#t} Personal Representative|Executor#personal} {shall receive|@Give#payment} {reasonable compensation|Asset#reasonable} for {her|Executor#personal} work and {shall be reimbursed|@Give#payment2} for {travel and other out-of-pocket costs|Expense#travel}.
  events:
    payment: {Executor: personal, Asset: reasonable}
    payment2: {Executor: personal, Expense: travel}
- id: debts-18
  marked: |-
    {I|Testator#t} {further direct|@Direction#direct} that {[Person-4]|Executor#person} {be paid|@Give#payment} {the sum of $2,500.00|Asset#sum} {in place of the statutory commission|Condition#place-statutory} for acting as {Executor|Executor#person}.
  events:
    direct: {Testator: t, Give: payment}
    payment: {Executor: person, Asset: sum}
- id: debts-19
  marked: |-
    {I|Testator#t} {charge|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {with paying {{my|Testator#t} hospital bills|Expense#hospital}, {funeral expenses|Expense#funeral} and {any income or property taxes then due|Tax#tax}|Duty#paying}, {as early in the administration as is practical|Time#when}, from {{my|Testator#t} account at [Organization-2]|Asset#account}.
  events:
    direct: {Testator: t, Executor: executor, Duty: paying, Time: when}
- id: debts-20
  marked: |-
    V. {I|Testator#t} {further direct|@Direction#direct} that {{my|Testator#t} Executor|Executor#executor} {have {{my|Testator#t} coin collection|Asset#coin} valued by a dealer|Duty#have} and {offer {it|Asset#coin} first to {[Person-8]|NonBeneficiary#person}|Duty#offer} {at the appraised figure|Condition#appraised-figure}.
  events:
    direct: {Testator: t, Executor: executor, Duty: [have, offer], Condition: appraised-figure}
- id: debts-21
  marked: |-
    {Any generation-skipping transfer tax|Tax#tax} {is to|@Direction#direct} {be paid by {[Organization-1]|Trustee#organization}, as {Trustee|Trustee#organization}, out of {the trust|Trust#trust} that gives rise to {it|Tax#tax}|Duty#paid}.
  events:
    direct: {Trustee: organization, Duty: paid}
- id: debts-22
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executrix|Executor#executrix} {to pay {all of {my|Testator#t} lawful debts|Debt#debt} and {{my|Testator#t} burial expenses|Expense#burial}|Duty#pay}, which {shall be duly probated|@Probate#prove} and allowed {against {{my|Testator#t} estate|Asset#estate}|Condition#against-estate}, {as soon after {my|Testator#t} {death|@Death#death} as is practicable|Time#when}.
  events:
    direct: {Testator: t, Executor: executrix, Duty: pay, Time: when}
    prove: {Debt: debt, Expense: burial, Condition: against-estate}
    death: {Testator: t}
- id: debts-23
  marked: |-
    ITEM I: {I|Testator#t} {direct|@Direction#direct} that {{all {my|Testator#t} honest debts|Debt#debt}, {funeral expenses|Expense#funeral} and {the cost of administering {{my|Testator#t} estate|Asset#estate}|Expense#cost} be paid|Duty#honest} {as promptly after {my|Testator#t} {death|@Death#death} as circumstances allow|Time#when}.
  events:
    direct: {Testator: t, Duty: honest, Time: when}
    death: {Testator: t}
- id: debts-24
  marked: |-
    FIRST: {I|Testator#t} {desire and direct|@Direction#direct} that {{{my|Testator#t} just debts|Debt#debt} and {funeral expenses|Expense#funeral} be paid out of {the first money|Asset#first} that comes into the hands of {{my|Testator#t} Executor|Executor#executor}|Duty#just}.
  events:
    direct: {Testator: t, Executor: executor, Duty: just}
- id: debts-25
  marked: |-
    1. {I|Testator#t} {hereby direct|@Direction#direct} {{my|Testator#t} Co-Executors|Executor#co} {to pay {{my|Testator#t} legal debts|Debt#debt}, {the expenses of {my|Testator#t} last sickness|Expense#expenses}, {funeral costs|Expense#funeral} and {taxes|Tax#tax}|Duty#pay}, when {the same|Debt#debt|Expense#expenses|Expense#funeral|Tax#tax} {have been probated|@Probate#prove}, registered and approved {against {{my|Testator#t} estate|Asset#estate}|Condition#against-estate}, {as soon following {my|Testator#t} {death|@Death#death} as may be convenient|Time#when}.
  events:
    direct: {Testator: t, Executor: co, Duty: pay, Time: when}
    prove: {Debt: debt, Expense: [expenses, funeral], Tax: tax, Condition: against-estate}
    death: {Testator: t}
- id: debts-26
  marked: |-
    ARTICLE II
    PAYMENT OF {DEBTS|Debt#debt} AND {EXPENSES|Expense#expenses}
    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Personal Representative|Executor#personal} {to pay from {{my|Testator#t} estate|Asset#estate} {all claims timely filed|Debt#debt}, {{my|Testator#t} funeral expenses|Expense#expenses} and {the costs of administration|Expense#costs}|Duty#pay}.
  events:
    direct: {Testator: t, Executor: personal, Duty: pay}
- id: debts-27
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{all inheritance, estate and transfer taxes|Tax#tax} assessed by reason of {my|Testator#t} {death|@Death#death} be paid from {the residue of {my|Testator#t} estate|Asset#residue}|Duty#inheritance} {without contribution from {any legatee or devisee|Beneficiary#legatee}|Condition#without-contribution}.
  events:
    direct: {Testator: t, Duty: inheritance, Condition: without-contribution}
    death: {Testator: t}
- id: debts-28
  marked: |-
    It {is {my|Testator#t} will|@Direction#direct} that {{my|Testator#t} Executrix hereinafter named|Executor#executrix} {pay {all {my|Testator#t} just obligations|Debt#debt}, including {a suitable monument at {my|Testator#t} grave|Expense#suitable}|Duty#pay}, {as soon as practical after {my|Testator#t} {decease|@Death#death}|Time#when}.
  events:
    direct: {Testator: t, Executor: executrix, Duty: pay, Time: when}
    death: {Testator: t}
- id: debts-29
  marked: |-
    SECOND. {I|Testator#t} {will and direct|@Direction#direct} that {{{my|Testator#t} funeral expenses|Expense#funeral2} and {such debts as {I|Testator#t} may owe {at {my|Testator#t} {death|@Death#death}|Time#when}|Debt#debt} shall be paid|Duty#funeral} by {{my|Testator#t} Executor|Executor#executor} {within six (6) months of {his|Executor#executor} qualification|Time#when2}.
  events:
    direct: {Testator: t, Executor: executor, Duty: funeral, Time: when2}
    death: {Testator: t}
- id: debts-30
  marked: |-
    {{My|Testator#t} Executor|Executor#executor} {shall not be required|@Excuse#excuse} {to pay {any debt secured by a deed of trust|Debt#debt} before {it|Debt#debt} falls due|Duty#pay}.
  events:
    excuse: {Executor: executor, Duty: pay}
- id: debts-31
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {to pay {all debts properly {probated|@Probate#prove} {against {{my|Testator#t} estate|Asset#estate}|Condition#against-estate}|Debt#debt}|Duty#pay}, {except those barred by the statute of limitations|Condition#except-those}.
  events:
    direct: {Testator: t, Executor: executor, Duty: pay, Condition: except-those}
    prove: {Debt: debt, Condition: against-estate}
- id: debts-32
  marked: |-
    II. {I|Testator#t} {request|@Direction#direct} that {[Person-2]|Executor#person} {first pay {{my|Testator#t} doctor and hospital bills|Expense#doctor}, {{my|Testator#t} funeral expenses|Expense#funeral} and {any other just debts|Debt#debt} from {{my|Testator#t} checking account|Asset#checking}|Duty#first} {as soon as possible after {my|Testator#t} {death|@Death#death}|Time#when}.
  events:
    direct: {Testator: t, Executor: person, Duty: first, Time: when}
    death: {Testator: t}
- id: debts-33
  marked: |-
    {I|Testator#t} {further direct|@Direction#direct} {{my|Testator#t} said Executrix|Executor#executrix} {to sell {{my|Testator#t} house and lot on Depot Street|Asset#house}|Duty#sell} {at public auction or private sale|Condition#public-auction}, and {the net proceeds|Asset#net} {shall be divided|@Bequest#gift} {equally|Condition#equally} between {[Person-3]|Beneficiary#person} and {[Person-4]|Beneficiary#person2}.
  events:
    direct: {Testator: t, Executor: executrix, Duty: sell, Condition: public-auction}
    gift: {Beneficiary: [person, person2], Asset: net, Condition: equally}
- id: debts-34
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{my|Testator#t} remains be interred in the Antioch Church Cemetery|Duty#remains} and that {a marker like that of {{my|Testator#t} wife|NonBeneficiary#wife} be placed at {my|Testator#t} grave|Duty#marker}.
  events:
    direct: {Testator: t, Duty: [remains, marker]}
- id: debts-35
  marked: |-
    It {is {my|Testator#t} direction|@Direction#direct} that {{the home place|Asset#home2} not be sold or rented|Duty#home} {so long as {{my|Testator#t} sister|NonBeneficiary#sister}, {Opal Dycus|NonBeneficiary#sister}, cares to live there|Time#when}.
  events:
    direct: {Testator: t, Duty: home, Time: when}
- id: debts-36
  marked: |-
    {TAXES|Tax#tax}. {All death taxes|Tax#tax}, whether on {property passing under {this Will|Will#will}|Asset#property} or otherwise, {shall|@Direction#direct} {be paid by {{my|Testator#t} Executor|Executor#executor} out of {{my|Testator#t} residuary estate|Asset#residuary}|Duty#paid} {as a cost of administration|Condition#cost-administration}.
  events:
    direct: {Testator: t, Executor: executor, Duty: paid, Condition: cost-administration}
- id: debts-37
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{my|Testator#t} Executrix|Executor#executrix} {be paid|@Give#payment} {a fee of three percent (3%) of {my|Testator#t} gross estate|Asset#fee} for {her|Executor#executrix} services.
  events:
    direct: {Testator: t, Give: payment}
    payment: {Executor: executrix, Asset: fee}
- id: debts-38
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} to {reimburse|@Give#payment} {[Person-5]|NonBeneficiary#person} for {all sums {she|NonBeneficiary#person} advances toward {my|Testator#t} funeral|Expense#sums}.
  events:
    direct: {Testator: t, Give: payment}
    payment: {Executor: executor, NonBeneficiary: person, Expense: sums}
- id: debts-39
  marked: |-
    {{My|Testator#t} Executor|Executor#executor} {shall be entitled to|@Give#payment} {a reasonable fee|Asset#reasonable} and {shall be repaid|@Give#payment2} {all expenses {he|Executor#executor} incurs|Expense#expenses}.
  events:
    payment: {Executor: executor, Asset: reasonable}
    payment2: {Executor: executor, Expense: expenses}
- id: debts-40
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {to employ {Harlan Meeks|NonBeneficiary#harlan} as attorney for {{my|Testator#t} estate|Asset#estate}|Duty#employ} and {to close {the estate|Asset#estate} without needless delay|Duty#close}.
  events:
    direct: {Testator: t, Executor: executor, Duty: [employ, close]}
- id: debts-41
  marked: |-
    {Please|@Direction#direct} {pay {what {I|Testator#t} owe|Debt#debt} and {the funeral home|Expense#funeral} out of {{my|Testator#t} savings|Asset#savings}|Duty#pay} {before anybody gets anything|Time#when}.
  events:
    direct: {Testator: t, Duty: pay, Time: when}
- id: debts-42
  marked: |-
    {I|Testator#t} {DIRECT|@Direction#direct} {{my|Testator#t} Executors|Executor#executors} {to pay {{my|Testator#t} debts|Debt#debt} {funeral and testamentary expenses|Expense#funeral} and {all duties payable on {my|Testator#t} {death|@Death#death}|Tax#tax}|Duty#pay}.
  events:
    direct: {Testator: t, Executor: executors, Duty: pay}
    death: {Testator: t}
- id: debts-43
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{community debts|Debt#debt} be charged to {the community property|Asset#community2}|Duty#community} and that {{{my|Testator#t} separate debts|Debt#debt2} be charged to {{my|Testator#t} separate property|Asset#separate2}|Duty#separate}.
  events:
    direct: {Testator: t, Duty: [community, separate]}
- id: debts-44
  marked: |-
    ITEM ONE. {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} to {pay {all {my|Testator#t} just debts|Debt#debt} and {burial expenses|Expense#burial}|Duty#pay} that {may be probated|@Probate#prove} and allowed {against {{my|Testator#t} estate|Asset#estate}|Condition#against-estate} {as soon after {my|Testator#t} {demise|@Death#death} as {he|Executor#executor} reasonably can|Time#when}.
  events:
    direct: {Testator: t, Executor: executor, Duty: pay, Time: when}
    prove: {Debt: debt, Expense: burial, Condition: against-estate}
    death: {Testator: t}
- id: debts-45
  marked: |-
    {If {{my|Testator#t} children|Beneficiary#children} cannot agree on the division of {{my|Testator#t} personal effects|Asset#personal}|Condition#if-children}, {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {to sell {the disputed items|Asset#disputed} and add {the proceeds|Asset#proceeds} to {{my|Testator#t} residuary estate|Asset#residuary}|Duty#sell}.
  events:
    direct: {Testator: t, Executor: executor, Duty: sell, Condition: if-children}
- id: debts-46
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{the expense of packing, storing and shipping {these articles|Asset#these}|Expense#expense2} be borne by {{my|Testator#t} estate|Asset#estate}|Duty#expense}.
  events:
    direct: {Testator: t, Duty: expense}
- id: debts-47
  marked: |-
    {I|Testator#t} {ask|@Direction#direct} that {{{my|Testator#t} family|Beneficiary#family2} respect these wishes and not quarrel over {{my|Testator#t} things|Asset#things}|Duty#family}.
  events:
    direct: {Testator: t, Duty: family}
- id: debts-48
  marked: |-
    (a) {I|Testator#t} {authorize|@Authorization#empower} and {direct|@Direction#direct} {{my|Testator#t} Executrix|Executor#executrix} {to pay {{my|Testator#t} enforceable debts|Debt#debt}, {expenses of last illness|Expense#expenses} and {any income taxes due|Tax#tax}|Duty#pay|Right#pay2} {as early as may be after {my|Testator#t} {death|@Death#death}|Time#when}.
  events:
    empower: {Testator: t, Executor: executrix, Right: pay2, Time: when}
    direct: {Testator: t, Executor: executrix, Duty: pay, Time: when}
    death: {Testator: t}
- id: debts-49
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{my|Testator#t} Executrix|Executor#executrix} {pay {all of {my|Testator#t} legal debts|Debt#debt}, {{my|Testator#t} funeral expenses|Expense#funeral} and {the costs of probate|Expense#costs} out of {{my|Testator#t} estate|Asset#estate}|Duty#pay} {as soon as practicable|Time#when}.
  events:
    direct: {Testator: t, Executor: executrix, Duty: pay, Time: when}
- id: debts-50
  marked: |-
    III. {I|Testator#t} {hereby instruct|@Direction#direct} {{my|Testator#t} personal representative|Executor#personal} {to pay {all just claims|Debt#debt} and {all burial expenses|Expense#burial}|Duty#pay} which {shall be filed, probated|@Probate#prove} and allowed {against {{my|Testator#t} estate|Asset#estate}|Condition#against-estate}, {as soon after {my|Testator#t} {death|@Death#death} as the law permits|Time#when}.
  events:
    direct: {Testator: t, Executor: personal, Duty: pay, Time: when}
    prove: {Debt: debt, Expense: burial, Condition: against-estate}
    death: {Testator: t}
- id: debts-51
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{{my|Testator#t} just debts|Debt#debt}, including {the expense of {my|Testator#t} last illness and burial|Expense#expense}, be first paid|Duty#just} {within a reasonable time after {my|Testator#t} {death|@Death#death}|Time#when}.
  events:
    direct: {Testator: t, Duty: just, Time: when}
    death: {Testator: t}
- id: debts-52
  marked: |-
    ITEM TWO: {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {to pay {all estate and inheritance taxes|Tax#tax} out of {the general assets of {my|Testator#t} estate|Asset#general}|Duty#pay}, {without seeking reimbursement from {any person|Beneficiary#person}|Condition#without-seeking}.
  events:
    direct: {Testator: t, Executor: executor, Duty: pay, Condition: without-seeking}
- id: debts-53
  marked: |-
    {If {{my|Testator#t} home|Asset#home} has not been sold {before {my|Testator#t} {death|@Death#death}|Time#when}|Condition#if-home}, {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executrix|Executor#executrix} {to have {it|Asset#home} appraised|Duty#have} and {to sell {it|Asset#home} for the best price obtainable|Duty#sell}.
  events:
    death: {Testator: t}
    direct: {Testator: t, Executor: executrix, Duty: [have, sell], Condition: if-home}
- id: debts-54
  marked: |-
    {I|Testator#t} {request|@Direction#direct} that {{my|Testator#t} funeral be simple and that it be conducted by Shackelford Chapel|Duty#funeral}.
  events:
    direct: {Testator: t, Duty: funeral}
- id: debts-55
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{any advancement {I|Testator#t} have made to {[Person-3]|Beneficiary#person}|Asset#advancement2} be deducted from {{his|Beneficiary#person} share|Asset#share}|Duty#advancement}, {without interest|Condition#without-interest}.
  events:
    direct: {Testator: t, Duty: advancement, Condition: without-interest}
- id: debts-56
  marked: |-
    It {is {my|Testator#t} desire|@Direction#direct} that {{the farm|Asset#farm2} be rented and {the rents|Asset#rents} applied to {the mortgage|Debt#debt}|Duty#farm}.
  events:
    direct: {Testator: t, Duty: farm}
