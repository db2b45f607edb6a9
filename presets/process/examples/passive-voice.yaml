# Descriptions in the passive voice, with nouns for steps, exceptions and steps told out of order. Invented and model-labelled.
- id: batch-release
  marked: |
    Following the completion of packaging, {a review of the batch record|activity data#review} is {undertaken|activity#undertaken} by {Quality Assurance|actor#assurance}. {An analysis of the retained samples|activity data#analysis} is {carried out|activity#carried-out} {at the same time|and gateway#at-the-same-time}. {In the event of|xor gateway#in-the-event-of} {an out-of-specification result|condition specification#when-result}, {an investigation|activity data#investigation} is {initiated|activity#initiated} and {the batch|activity data#batch} is {blocked|activity#blocked}. {In the absence of|xor gateway#in-the-absence-of} {such a result|condition specification#when-result-2}, {certification|activity data#certification} is {performed|activity#performed} by {the Qualified Person|actor#person}, and {the pallets|activity data#pallets} are {moved|activity#moved} {to the sales warehouse|further specification#how-warehouse}.
  relations:
    flow: [at-the-same-time > undertaken > in-the-event-of > when-result > initiated > blocked, at-the-same-time > carried-out > in-the-event-of, in-the-absence-of > when-result-2 > performed > moved]
    same gateway: [in-the-event-of > in-the-absence-of]
    uses: [undertaken > review, carried-out > analysis, initiated > investigation, blocked > batch, performed > certification, moved > pallets]
    actor performer: [undertaken > assurance, performed > person]
    further specification: [moved > how-warehouse]
- id: incoming-post
  marked: |
    {All correspondence|activity data#correspondence} is {opened|activity#opened} and {date-stamped|activity#date-stamped} {in the central registry|further specification#how-registry}. {Letters marked as personal|condition specification#when-personal} are {delivered|activity#delivered} {unread|further specification#how-unread}, {whereas|xor gateway#whereas} {the remainder|condition specification#when-remainder} is {digitised|activity#digitised}. {A file reference|activity data#reference} is then {allocated|activity#allocated}. {Where|xor gateway#where} {no existing file is found|condition specification#when-found}, {a new one|activity data#one} is {set up|activity#set-up} beforehand. {The scan|activity data#scan} is {made available|activity#made-available} to {the competent officer|actor#officer}, by {whom|actor#officer.2} {an acknowledgement|activity data#acknowledgement} is {dispatched|activity#dispatched} within three days. {The paper originals|activity data#originals} are {shredded|activity#shredded} after six months.
  relations:
    flow: [opened > date-stamped > whereas > when-personal > delivered, whereas > when-remainder > digitised > where > when-found > set-up > allocated > made-available > dispatched > shredded, where > allocated]
    uses: [opened > correspondence, date-stamped > correspondence, allocated > reference, set-up > one, made-available > scan, dispatched > acknowledgement, shredded > originals]
    actor performer: [dispatched > officer.2]
    actor recipient: [made-available > officer]
    further specification: [opened > how-registry, date-stamped > how-registry, delivered > how-unread]
- id: subsidy-payment
  marked: |
    {Payment of the subsidy|activity data#payment} is {effected|activity#effected} only after {an on-site verification|activity data#verification} has been {conducted|activity#conducted} by {the regional inspectorate|actor#inspectorate}. Prior to that, {a statement of expenditure|activity data#statement} has to be {furnished|activity#furnished} by {the beneficiary|actor#beneficiary}, and {its arithmetic|activity data#arithmetic} has to be {checked|activity#checked}. The very first step, however, is that {the grant agreement|activity data#agreement} is {concluded|activity#concluded}. No advances are paid.
  relations:
    flow: [concluded > furnished > checked > conducted > effected]
    uses: [effected > payment, conducted > verification, furnished > statement, checked > arithmetic, concluded > agreement]
    actor performer: [conducted > inspectorate, furnished > beneficiary]
- id: card-chargeback
  marked: |
    Once {a dispute|activity data#dispute} is {logged|activity#logged}, {a provisional credit|activity data#credit} is {applied|activity#applied} {to the cardholder's account|further specification#how-account}. {Evidence|activity data#evidence} is {requested|activity#requested} from {the merchant|actor#merchant}. {If|xor gateway#if} {none is supplied within thirty days|condition specification#when-days}, {the credit|activity data#credit.2} is {finalised|activity#finalised}. {If|xor gateway#if-2} {evidence is supplied|condition specification#when-supplied}, {it|activity data#evidence.2} is {weighed|activity#weighed} by {a disputes analyst|actor#analyst}. {If|xor gateway#if-3} {the purchase is shown to be genuine|condition specification#when-genuine}, {the credit|activity data#credit.3} is {reversed|activity#reversed} and {the cardholder|actor#cardholder} is {informed|activity#informed} of {the reasons|activity data#reasons}; {otherwise|xor gateway#otherwise} {the amount|activity data#amount} is {charged back|activity#charged-back} to {the merchant's bank|actor#bank}. The case is then considered closed.
  relations:
    flow: [logged > applied > requested > if > when-days > finalised, if-2 > when-supplied > weighed > if-3 > when-genuine > reversed > informed, otherwise > charged-back]
    same gateway: [if > if-2, if-3 > otherwise]
    uses: [logged > dispute, applied > credit, requested > evidence, finalised > credit.2, weighed > evidence.2, reversed > credit.3, informed > reasons, charged-back > amount]
    actor performer: [weighed > analyst]
    actor recipient: [requested > merchant, informed > cardholder, charged-back > bank]
    further specification: [applied > how-account]
- id: instrument-sterilisation
  marked: |
    {Used instruments|activity data#instruments} are {collected|activity#collected} {from the theatres|further specification#how-theatres} every hour. {They|activity data#instruments.2} are {taken apart|activity#taken-apart} and {disinfected|activity#disinfected} {in a washer|further specification#how-washer}. {A visual inspection|activity data#inspection} is {performed|activity#performed} {under a magnifying lamp|further specification#how-lamp}. {In case of|xor gateway#in-case-of} {corrosion|condition specification#when-corrosion}, {the instrument|activity data#instrument} is {discarded|activity#discarded} and {a substitute|activity data#substitute} is {drawn|activity#drawn} {from stock|further specification#how-stock}. {The trays|activity data#trays} are {packed|activity#packed} and {autoclaved|activity#autoclaved}. {Release|activity data#release} is {documented|activity#documented} by {the shift supervisor|actor#supervisor}, but {only if|xor gateway#only-if} {the indicator has changed colour|condition specification#when-colour}.
  relations:
    flow: [collected > taken-apart > disinfected > performed > in-case-of > when-corrosion > discarded > drawn > packed > autoclaved > only-if > when-colour > documented, in-case-of > packed]
    uses: [collected > instruments, taken-apart > instruments.2, disinfected > instruments.2, performed > inspection, discarded > instrument, drawn > substitute, packed > trays, autoclaved > trays, documented > release]
    actor performer: [documented > supervisor]
    further specification: [collected > how-theatres, disinfected > how-washer, performed > how-lamp, drawn > how-stock]
- id: warrant-issue
  marked: |
    When {a request for enforcement|activity data#request} is {received|activity#received}, {the judgment|activity data#judgment} is {traced|activity#traced} {in the case management system|further specification#how-system}. {The request|activity data#request.2} is not processed further, but is {sent back|activity#sent-back} to {the creditor|actor#creditor}, {if|xor gateway#if} {an appeal is pending|condition specification#when-pending}. {Otherwise|xor gateway#otherwise}, {a Warrant|activity data#warrant} is {produced|activity#produced} and {sealed|activity#sealed}. {The Warrant|activity data#warrant.2} is {allocated|activity#allocated} to {a bailiff|actor#bailiff} {according to postcode|further specification#how-postcode}, and {concurrently|and gateway#concurrently} {a warning letter|activity data#letter} is {addressed|activity#addressed} to {the debtor|actor#debtor}. When both have happened, {a first visit|activity data#visit} is {scheduled|activity#scheduled}.
  relations:
    flow: [received > traced > if > when-pending > sent-back, otherwise > produced > sealed > concurrently > allocated > scheduled, concurrently > addressed > scheduled]
    same gateway: [if > otherwise]
    uses: [received > request, traced > judgment, sent-back > request.2, produced > warrant, sealed > warrant, allocated > warrant.2, addressed > letter, scheduled > visit]
    actor recipient: [sent-back > creditor, allocated > bailiff, addressed > debtor]
    further specification: [traced > how-system, allocated > how-postcode]
- id: stock-count
  marked: |
    {A count of all storage bins|activity data#count} is {ordered|activity#ordered} by {the finance department|actor#department} once a year. {Goods movements|activity data#movements} are {frozen|activity#frozen}, {count sheets|activity data#sheets} are {printed|activity#printed}, and {these|activity data#sheets.2} are {distributed|activity#distributed} to {teams of two|actor#teams}. {The quantities|activity data#quantities} found are {written down|activity#written-down} and later {keyed|activity#keyed} {into the inventory module|further specification#how-module}. {A recount|activity data#recount} is {requested|activity#requested} {whenever|xor gateway#whenever} {a variance of more than two per cent is shown|condition specification#when-shown}. {Remaining differences|activity data#differences} are {approved|activity#approved} by {the plant controller|actor#controller} and {posted|activity#posted} {to the ledger|further specification#how-ledger}, after which {the freeze|activity data#freeze} is {lifted|activity#lifted}.
  relations:
    flow: [ordered > frozen > printed > distributed > written-down > keyed > whenever > when-shown > requested > written-down, whenever > approved > posted > lifted]
    uses: [ordered > count, frozen > movements, printed > sheets, distributed > sheets.2, written-down > quantities, keyed > quantities, requested > recount, approved > differences, posted > differences, lifted > freeze]
    actor performer: [ordered > department, approved > controller]
    actor recipient: [distributed > teams]
    further specification: [keyed > how-module, posted > how-ledger]
- id: credential-recognition
  marked: |
    Recognition of a foreign nursing diploma is applied for in writing. {The authenticity of the diploma|activity data#authenticity} is {confirmed|activity#confirmed} {with the awarding school|further specification#how-school}. Thereafter {a comparison of the curricula|activity data#comparison} is {made|activity#made} by {an expert|actor#expert}. {Full recognition|activity data#recognition} is {granted|activity#granted} {if|xor gateway#if} {no substantial differences are identified|condition specification#when-identified}. {Failing this|xor gateway#failing-this}, {a choice|activity data#choice} is {offered|activity#offered} to {the applicant|actor#applicant}: {an aptitude test|activity data#test} is {sat|activity#sat}, {or alternatively|xor gateway#or-alternatively} {an adaptation period|activity data#period} is {served|activity#served} {on a ward|further specification#how-ward}. Upon successful completion, recognition follows as above. {The name|activity data#name} is finally {added|activity#added} {to the professional register|further specification#how-register}.
  relations:
    flow: [confirmed > made > if > when-identified > granted > added, failing-this > offered > or-alternatively > sat > granted, or-alternatively > served > granted]
    same gateway: [if > failing-this]
    uses: [confirmed > authenticity, made > comparison, granted > recognition, offered > choice, sat > test, served > period, added > name]
    actor performer: [made > expert]
    actor recipient: [offered > applicant]
    further specification: [confirmed > how-school, served > how-ward, added > how-register]
- id: access-recertification
  marked: |
    Every quarter {an extract of all privileged accounts|activity data#extract} is {generated|activity#generated} {automatically|further specification#how-automatically} and {split|activity#split} {by department|further specification#how-department}. {Each list|activity data#list} is {reviewed|activity#reviewed} by {the respective manager|actor#manager}. {Rights|activity data#rights} are {either|xor gateway#either} {confirmed|activity#confirmed} {or|xor gateway#or} {revoked|activity#revoked}. Accounts are never deleted at this stage. {Unless|xor gateway#unless} {a response is given within two weeks|condition specification#when-weeks}, {the matter|activity data#matter} is {escalated|activity#escalated} to {the division head|actor#head}. {The evidence|activity data#evidence} is {retained|activity#retained} {for the auditors|further specification#how-auditors}.
  relations:
    flow: [generated > split > reviewed > either > confirmed > unless > when-weeks > escalated > retained, or > revoked > unless > retained]
    same gateway: [either > or]
    uses: [generated > extract, split > extract, reviewed > list, confirmed > rights, revoked > rights, escalated > matter, retained > evidence]
    actor performer: [reviewed > manager]
    actor recipient: [escalated > head]
    further specification: [generated > how-automatically, split > how-department, retained > how-auditors]
- id: cargo-damage
  marked: |
    {A survey|activity data#survey} is {commissioned|activity#commissioned} as soon as {damage to the cargo|activity data#damage} has been {notified|activity#notified} by {the consignee|actor#consignee}. {While|and gateway#while} {the survey report|activity data#report} is being {awaited|activity#awaited}, {the carrier|actor#carrier} is {warned|activity#warned} {in order to preserve rights of recourse|further specification#how-recourse}. {The reserve|activity data#reserve} is then {adjusted|activity#adjusted}. {Except when|xor gateway#except-when} {fraud is suspected|condition specification#when-suspected}, in which case {the special investigations unit|actor#unit} is {brought in|activity#brought-in}, {a settlement proposal|activity data#proposal} is {put|activity#put} to {the broker|actor#broker}. {Signature of a discharge form|activity data#signature} is {required|activity#required} before {the money|activity data#money} can be {wired|activity#wired}.
  relations:
    flow: [notified > commissioned > while > awaited > adjusted > except-when > when-suspected > brought-in, while > warned > adjusted, except-when > put > required > wired]
    uses: [commissioned > survey, notified > damage, awaited > report, adjusted > reserve, put > proposal, required > signature, wired > money]
    actor performer: [notified > consignee]
    actor recipient: [warned > carrier, brought-in > unit, put > broker]
    further specification: [warned > how-recourse]
- id: street-light
  marked: |
    {Defective street lights|activity data#lights} are {reported|activity#reported} by {residents|actor#residents} {through an app|further specification#how-app}. {Duplicates|activity data#duplicates} are {filtered out|activity#filtered-out}. Depending on the type of fault, {the lamp|activity data#lamp} is {exchanged|activity#exchanged} by {the municipal depot|actor#depot} {or|xor gateway#or} {the job|activity data#job} is {passed on|activity#passed-on} to {the grid company|actor#company}. In neither case is the resident charged. {A night inspection|activity data#inspection} is {done|activity#done} in the following week, and the repair is repeated {if|xor gateway#if} {the light is still dark|condition specification#when-dark}. {Otherwise|xor gateway#otherwise} {the report|activity data#report} is {marked|activity#marked} {as resolved|further specification#how-resolved}.
  relations:
    flow: [reported > filtered-out > or > exchanged > done > if > when-dark > or > passed-on > done, otherwise > marked]
    same gateway: [if > otherwise]
    uses: [reported > lights, filtered-out > duplicates, exchanged > lamp, passed-on > job, done > inspection, marked > report]
    actor performer: [reported > residents, exchanged > depot]
    actor recipient: [passed-on > company]
    further specification: [reported > how-app, marked > how-resolved]
- id: timetable-planning
  marked: |
    {Room requirements|activity data#requirements} are {gathered|activity#gathered} from {the institutes|actor#institutes} in May. {A first draft of the timetable|activity data#draft} is {computed|activity#computed} by {the scheduling software|actor#software} and is {examined|activity#examined} {for clashes|further specification#how-clashes} by {the programme directors|actor#directors}. {Any objections|activity data#objections} are {discussed|activity#discussed} {at a joint meeting|further specification#how-meeting}. Drafting and examination are repeated {until|xor gateway#until} {no clashes remain|condition specification#when-remain}. {The timetable|activity data#timetable} is then {published|activity#published}, and {enrolment|activity data#enrolment} is {opened|activity#opened} to {the students|actor#students}.
  relations:
    flow: [gathered > computed > examined > discussed > until > when-remain > published > opened, until > computed]
    uses: [gathered > requirements, computed > draft, examined > draft, discussed > objections, published > timetable, opened > enrolment]
    actor performer: [computed > software, examined > directors]
    actor recipient: [gathered > institutes, opened > students]
    further specification: [examined > how-clashes, discussed > how-meeting]
- id: prototype-order
  marked: |
    No order is accepted without a drawing. After {the drawing|activity data#drawing} is {uploaded|activity#uploaded}, {its printability|activity data#printability} is {assessed|activity#assessed}. {If|xor gateway#if} {the walls are too thin|condition specification#when-thin}, {the customer|actor#customer} is {asked|activity#asked} for {a revised model|activity data#model}. {If|xor gateway#if-2} {no revision is received|condition specification#when-received}, {the order|activity data#order} is {voided|activity#voided}; {if|xor gateway#if-3} {one is received|condition specification#when-received-2}, the assessment is done again. {If|xor gateway#if-4} {the part is printable|condition specification#when-printable}, {it|activity data#it} is {nested|activity#nested} {with other jobs|further specification#how-jobs} and {built|activity#built} overnight. {The supports|activity data#supports} are {broken off|activity#broken-off}, {the surface|activity data#surface} is {blasted|activity#blasted} and, {optionally|xor gateway#optionally}, {a dye|activity data#dye} is {applied|activity#applied}. {Shipment|activity data#shipment} is {arranged|activity#arranged} by {the front office|actor#office}.
  relations:
    flow: [uploaded > assessed > if > when-thin > asked > if-2 > when-received > voided, if-3 > when-received-2 > assessed, if-4 > when-printable > nested > built > broken-off > blasted > optionally > applied > arranged, optionally > arranged]
    same gateway: [if > if-4, if-2 > if-3]
    uses: [uploaded > drawing, assessed > printability, asked > model, voided > order, nested > it, built > it, broken-off > supports, blasted > surface, applied > dye, arranged > shipment]
    actor performer: [arranged > office]
    actor recipient: [asked > customer]
    further specification: [nested > how-jobs]
