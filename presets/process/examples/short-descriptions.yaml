# Short, polished descriptions of everyday processes. Invented and model-labelled.
- id: vet-visit
  marked: |
    When {a pet owner|actor#owner} {brings|activity#brings} {a cat|activity data#cat} to {the veterinary clinic|actor#clinic}, {the receptionist|actor#receptionist} {opens|activity#opens} {a patient file|activity data#file}. {A nurse|actor#nurse} {weighs|activity#weighs} {the animal|activity data#cat.2} and {notes|activity#notes} {the result|activity data#result} {on the treatment card|further specification#how-card}. Most cats dislike this part. Afterwards, {the cat|activity data#cat.3} is {examined|activity#examined} by {the veterinarian|actor#veterinarian}. {If|xor gateway#if} {the vaccinations have lapsed|condition specification#when-lapsed}, {she|actor#veterinarian.2} {gives|activity#gives} {a booster injection|activity data#injection}. {Otherwise|xor gateway#otherwise}, {she|actor#veterinarian.3} simply {stamps|activity#stamps} {the health booklet|activity data#booklet}. In both cases {the owner|actor#owner.2} {pays|activity#pays} {the fee|activity data#fee} {at the front desk|further specification#how-desk}, and the visit is over.
  relations:
    flow: [brings > opens > weighs > notes > examined > if > when-lapsed > gives > pays, otherwise > stamps > pays]
    same gateway: [if > otherwise]
    uses: [brings > cat, opens > file, weighs > cat.2, notes > result, examined > cat.3, gives > injection, stamps > booklet, pays > fee]
    actor performer: [brings > owner, opens > receptionist, weighs > nurse, notes > nurse, examined > veterinarian, gives > veterinarian.2, stamps > veterinarian.3, pays > owner.2]
    actor recipient: [brings > clinic]
    further specification: [notes > how-card, pays > how-desk]
- id: textbook-production
  marked: |
    The production of a textbook begins once {the author|actor#author} has {delivered|activity#delivered} {the manuscript|activity data#manuscript} to {the commissioning editor|actor#editor}. {The editor|actor#editor.2} {reads|activity#reads} {it|activity data#manuscript.2} and {draws up|activity#draws-up} {a production brief|activity data#brief}. {While|and gateway#while} {a freelancer|actor#freelancer} {copy-edits|activity#copy-edits} {the chapters|activity data#chapters}, {the art studio|actor#studio} {redraws|activity#redraws} {the diagrams|activity data#diagrams}. These two jobs usually take about six weeks. When both are done, {the typesetter|actor#typesetter} {lays out|activity#lays-out} {the pages|activity data#pages} and {sends|activity#sends} {the proofs|activity data#proofs} to {the author|actor#author.2}. {If|xor gateway#if} {the author finds mistakes|condition specification#when-mistakes}, {the proofs|activity data#proofs.2} are {returned|activity#returned} to {the typesetter|actor#typesetter.2} for another round. {If|xor gateway#if-2} {the pages are clean|condition specification#when-clean}, {the editor|actor#editor.3} {releases|activity#releases} {the print file|activity data#file}.
  relations:
    flow: [delivered > reads > draws-up > while > copy-edits > lays-out > sends > if > when-mistakes > returned > lays-out, while > redraws > lays-out, if-2 > when-clean > releases]
    same gateway: [if > if-2]
    uses: [delivered > manuscript, reads > manuscript.2, draws-up > brief, copy-edits > chapters, redraws > diagrams, lays-out > pages, sends > proofs, returned > proofs.2, releases > file]
    actor performer: [delivered > author, reads > editor.2, draws-up > editor.2, copy-edits > freelancer, redraws > studio, lays-out > typesetter, sends > typesetter, releases > editor.3]
    actor recipient: [delivered > editor, sends > author.2, returned > typesetter.2]
- id: pool-closing
  marked: |
    To close the swimming pool for the night, follow these steps. First, {announce|activity#announce} {the closing time|activity data#time} {over the loudspeaker|further specification#how-loudspeaker}. Next, {inspect|activity#inspect} {the changing rooms|activity data#rooms} and {collect|activity#collect} {any forgotten belongings|activity data#belongings}. {Take|activity#take} {a water sample|activity data#sample} {from the deep end|further specification#how-end} and {test|activity#test} {it|activity data#sample.2}. {If|xor gateway#if} {the chlorine level is below the minimum|condition specification#when-minimum}, {adjust|activity#adjust} {the dosing pump|activity data#pump} and {notify|activity#notify} {the duty manager|actor#manager}. Never mix chemicals by hand. Finally, {record|activity#record} {the readings|activity data#readings} {in the logbook|further specification#how-logbook} and {lock|activity#lock} {the main entrance|activity data#entrance}.
  relations:
    flow: [announce > inspect > collect > take > test > if > when-minimum > adjust > notify > record > lock, if > record]
    uses: [announce > time, inspect > rooms, collect > belongings, take > sample, test > sample.2, adjust > pump, record > readings, lock > entrance]
    actor recipient: [notify > manager]
    further specification: [announce > how-loudspeaker, take > how-end, record > how-logbook]
- id: parking-permit
  marked: |
    {The resident|actor#resident} {submits|activity#submits} {an application for a parking permit|activity data#application} to {the traffic office|actor#office}. {The traffic office|actor#office.2} {verifies|activity#verifies} {the application|activity data#application.2}. {The traffic office|actor#office.3} {refuses|activity#refuses} {the application|activity data#application.3} {or|xor gateway#or} {it|actor#office.4} {reserves|activity#reserves} {a space|activity data#space} {in the requested zone|further specification#how-zone}. After a refusal the case is closed. Once a space is held, {the traffic office|actor#office.5} {informs|activity#informs} {the resident|actor#resident.2} {about the annual charge|activity data#charge}. {The resident|actor#resident.3} {transfers|activity#transfers} {the amount|activity data#amount}. {The traffic office|actor#office.6} {prints|activity#prints} {the permit|activity data#permit} and {reports|activity#reports} {the registration number|activity data#number} to {the wardens|actor#wardens}.
  relations:
    flow: [submits > verifies > or > refuses, or > reserves > informs > transfers > prints > reports]
    uses: [submits > application, verifies > application.2, refuses > application.3, reserves > space, informs > charge, transfers > amount, prints > permit, reports > number]
    actor performer: [submits > resident, verifies > office.2, refuses > office.3, reserves > office.4, informs > office.5, transfers > resident.3, prints > office.6, reports > office.6]
    actor recipient: [submits > office, informs > resident.2, reports > wardens]
    further specification: [reserves > how-zone]
- id: bakery-night
  marked: |
    Our bakery supplies about thirty cafés in the old town. Every evening {we|actor#we} {count|activity#count} {the standing orders|activity data#orders} and {work out|activity#work-out} {the amount of flour|activity data#amount}. At two in the morning {the night baker|actor#baker} {mixes|activity#mixes} {the dough|activity data#dough} and {shapes|activity#shapes} {the loaves|activity data#loaves}. {In the meantime|and gateway#in-the-meantime}, {an apprentice|actor#apprentice} {heats|activity#heats} {the ovens|activity data#ovens}. {The loaves|activity data#loaves.2} are then {baked|activity#baked} for forty minutes. The smell alone makes the early start worthwhile. {Burnt or misshapen loaves|condition specification#when-loaves} are {set aside|activity#set-aside} {for the staff|further specification#how-staff}, {whereas|xor gateway#whereas} {good ones|condition specification#when-ones} are {packed|activity#packed} {in crates|further specification#how-crates}. At six o'clock {our driver|actor#driver} {delivers|activity#delivers} {the crates|activity data#crates} to {the cafés|actor#cafes}.
  relations:
    flow: [count > work-out > in-the-meantime > mixes > shapes > baked > whereas > when-loaves > set-aside, in-the-meantime > heats > baked, whereas > when-ones > packed > delivers]
    uses: [count > orders, work-out > amount, mixes > dough, shapes > loaves, heats > ovens, baked > loaves.2, delivers > crates]
    actor performer: [count > we, work-out > we, mixes > baker, shapes > baker, heats > apprentice, delivers > driver]
    actor recipient: [delivers > cafes]
    further specification: [set-aside > how-staff, packed > how-crates]
- id: blood-sample
  marked: |
    After {a blood sample|activity data#sample} is {received|activity#received}, {it|activity data#sample.2} is {labelled|activity#labelled} {with a barcode|further specification#how-barcode} and {placed|activity#placed} {in the centrifuge|further specification#how-centrifuge}. {The serum|activity data#serum} is then {analysed|activity#analysed} by {a laboratory technician|actor#technician}, {who|actor#technician.2} also {enters|activity#enters} {the values|activity data#values} {into the hospital information system|further specification#how-system}. {In case|xor gateway#in-case} {a value lies outside the measuring range|condition specification#when-range}, {the sample|activity data#sample.3} is {diluted|activity#diluted} and the analysis is repeated. {Otherwise|xor gateway#otherwise}, {the values|activity data#values.2} are {validated|activity#validated} by {the pathologist on duty|actor#pathologist}. Validation is a legal requirement and cannot be skipped. {The final report|activity data#report} is {made available|activity#made-available} to {the ward doctor|actor#doctor}, which completes the process.
  relations:
    flow: [received > labelled > placed > analysed > enters > in-case > when-range > diluted > analysed, otherwise > validated > made-available]
    same gateway: [in-case > otherwise]
    uses: [received > sample, labelled > sample.2, placed > sample.2, analysed > serum, enters > values, diluted > sample.3, validated > values.2, made-available > report]
    actor performer: [analysed > technician, enters > technician.2, validated > pathologist]
    actor recipient: [made-available > doctor]
    further specification: [labelled > how-barcode, placed > how-centrifuge, enters > how-system]
- id: software-release
  marked: |
    A software release at our company goes as follows.
    1. {The developer|actor#developer} {opens|activity#opens} {a pull request|activity data#request}.
    2. {The build server|actor#server} {compiles|activity#compiles} {the code|activity data#code} and {runs|activity#runs} {the unit tests|activity data#tests}.
    3. {If|xor gateway#if} {a test fails|condition specification#when-fails}, {the developer|actor#developer.2} {fixes|activity#fixes} {the defect|activity data#defect}, and step 2 is carried out again.
    4. {If|xor gateway#if-2} {all tests pass|condition specification#when-pass}, {a maintainer|actor#maintainer} {reviews|activity#reviews} {the pull request|activity data#request.2} and {merges|activity#merges} {it|activity data#request.3}.
    5. {The technical writer|actor#writer} {updates|activity#updates} {the manual|activity data#manual}. {At the same time|and gateway#at-the-same-time}, {the operations team|actor#team} {deploys|activity#deploys} {the new version|activity data#version} {to the production cluster|further specification#how-cluster}.
    6. {The product owner|actor#owner} {announces|activity#announces} {the release|activity data#release} to {all subscribers|actor#subscribers}.
  relations:
    flow: [opens > compiles > runs > if > when-fails > fixes > compiles, if-2 > when-pass > reviews > merges > at-the-same-time > updates > announces, at-the-same-time > deploys > announces]
    same gateway: [if > if-2]
    uses: [opens > request, compiles > code, runs > tests, fixes > defect, reviews > request.2, merges > request.3, updates > manual, deploys > version, announces > release]
    actor performer: [opens > developer, compiles > server, runs > server, fixes > developer.2, reviews > maintainer, merges > maintainer, updates > writer, deploys > team, announces > owner]
    actor recipient: [announces > subscribers]
    further specification: [deploys > how-cluster]
- id: piano-tuner
  marked: |
    I run a small piano tuning business and have no employees. Whenever {I|actor#i} {get|activity#get} {an enquiry|activity data#enquiry}, {I|actor#i.2} {ask|activity#ask} {the caller|actor#caller} for {the age and make of the instrument|activity data#make}. Then {I|actor#i.3} {propose|activity#propose} {an appointment|activity data#appointment}. On the day, {I|actor#i.4} first {inspect|activity#inspect} {the strings and the soundboard|activity data#soundboard}. Old uprights are often full of surprises. {If|xor gateway#if} {the soundboard is cracked|condition specification#when-cracked}, {I|actor#i.5} {refer|activity#refer} {the customer|actor#caller.2} {to a restorer|further specification#how-restorer}, and my work ends there. {If not|xor gateway#if-not}, {I|actor#i.6} {tune|activity#tune} {the piano|activity data#piano} and {write|activity#write} {a bill|activity data#bill}, which {the customer|actor#caller.3} usually {settles|activity#settles} {in cash|further specification#how-cash}.
  relations:
    flow: [get > ask > propose > inspect > if > when-cracked > refer, if-not > tune > write > settles]
    same gateway: [if > if-not]
    uses: [get > enquiry, ask > make, propose > appointment, inspect > soundboard, tune > piano, write > bill, settles > bill]
    actor performer: [ask > i.2, propose > i.3, inspect > i.4, refer > i.5, tune > i.6, write > i.6, settles > caller.3]
    actor recipient: [get > i, ask > caller, refer > caller.2]
    further specification: [refer > how-restorer, settles > how-cash]
- id: aircraft-turnaround
  marked: |
    As soon as an aircraft has reached its stand, {the ramp agent|actor#agent} {positions|activity#positions} {the wheel chocks|activity data#chocks}. Three things then happen {in parallel|and gateway#in-parallel}: {the baggage crew|actor#crew} {unloads|activity#unloads} {the hold|activity data#hold}, {the cleaning contractor|actor#contractor} {tidies|activity#tidies} {the cabin|activity data#cabin}, and {the fuel company|actor#company} {fills|activity#fills} {the tanks|activity data#tanks}. Every minute on the ground costs the airline money. Once all of this is finished, {the dispatcher|actor#dispatcher} {calculates|activity#calculates} {the load sheet|activity data#sheet} and {hands|activity#hands} {it|activity data#sheet.2} to {the captain|actor#captain}. {The captain|actor#captain.2} can {either|xor gateway#either} {sign|activity#sign} {the sheet|activity data#sheet.3} {or|xor gateway#or} {query|activity#query} {the figures|activity data#figures}, in which case they are worked out again. After the signature, {the gate staff|actor#staff} {call|activity#call} {the passengers|actor#passengers} {for boarding|further specification#how-boarding}.
  relations:
    flow: [positions > in-parallel > unloads > calculates > hands > either > sign > call, in-parallel > tidies > calculates, in-parallel > fills > calculates, or > query > calculates]
    same gateway: [either > or]
    uses: [positions > chocks, unloads > hold, tidies > cabin, fills > tanks, calculates > sheet, hands > sheet.2, sign > sheet.3, query > figures]
    actor performer: [positions > agent, unloads > crew, tidies > contractor, fills > company, calculates > dispatcher, hands > dispatcher, sign > captain.2, query > captain.2, call > staff]
    actor recipient: [hands > captain, call > passengers]
    further specification: [call > how-boarding]
- id: exam-deferral
  marked: |
    The process starts when {a student|actor#student} {uploads|activity#uploads} {a request to sit an exam at a later date|activity data#request}. {The faculty office|actor#office} {checks|activity#checks} {whether a medical certificate is attached|further specification#how-attached}. {If|xor gateway#if} {the certificate is missing|condition specification#when-missing}, {the office|actor#office.2} {sends|activity#sends} {a reminder|activity data#reminder} to {the student|actor#student.2}, {who|actor#student.3} has to {provide|activity#provide} {the document|activity data#document} within five working days. {The request|activity data#request.2} is then {forwarded|activity#forwarded} to {the examination board|actor#board}. The board meets every second Tuesday. {It|actor#board.2} {assesses|activity#assesses} {the reasons|activity data#reasons} given. {If|xor gateway#if-2} {they are convincing|condition specification#when-convincing}, {a new date|activity data#date} is {scheduled|activity#scheduled}; {otherwise|xor gateway#otherwise} {a failing grade|activity data#grade} is {recorded|activity#recorded}. In either case, {the student|actor#student.4} is {notified|activity#notified} of {the decision|activity data#decision} {through the campus portal|further specification#how-portal}.
  relations:
    flow: [uploads > checks > if > when-missing > sends > provide > forwarded > assesses > if-2 > when-convincing > scheduled > notified, if > forwarded, otherwise > recorded > notified]
    same gateway: [if-2 > otherwise]
    uses: [uploads > request, sends > reminder, provide > document, forwarded > request.2, assesses > reasons, scheduled > date, recorded > grade, notified > decision]
    actor performer: [uploads > student, checks > office, sends > office.2, provide > student.3, assesses > board.2]
    actor recipient: [sends > student.2, forwarded > board, notified > student.4]
    further specification: [checks > how-attached, notified > how-portal]
- id: grape-intake
  marked: |
    At harvest time, {the growers|actor#growers} {bring|activity#bring} {their grapes|activity data#grapes} to {the cooperative winery|actor#winery}. {Each load|activity data#grapes.2} is {weighed|activity#weighed} and {its sugar content|activity data#content} is {measured|activity#measured} {with a refractometer|further specification#how-refractometer}. There are three possible outcomes. {For|xor gateway#for} {loads above 90 degrees Oechsle|condition specification#when-oechsle}, {the cellar master|actor#master} {reserves|activity#reserves} {an oak barrel|activity data#barrel}. {For|xor gateway#for-2} {loads between 70 and 90 degrees|condition specification#when-degrees}, {he|actor#master.2} {assigns|activity#assigns} {a steel tank|activity data#tank}. {In all other cases|xor gateway#in-all-other-cases}, {the fruit|activity data#grapes.3} is {sold|activity#sold} to {a juice factory|actor#factory}. Whatever the outcome, {the bookkeeper|actor#bookkeeper} {credits|activity#credits} {the member's account|activity data#account} and {mails|activity#mails} {a delivery statement|activity data#statement} to {the growers|actor#growers.2}.
  relations:
    flow: [bring > weighed > measured > for > when-oechsle > reserves > credits > mails, for-2 > when-degrees > assigns > credits, in-all-other-cases > sold > credits]
    same gateway: [for > for-2 > in-all-other-cases]
    uses: [bring > grapes, weighed > grapes.2, measured > content, reserves > barrel, assigns > tank, sold > grapes.3, credits > account, mails > statement]
    actor performer: [bring > growers, reserves > master, assigns > master.2, credits > bookkeeper, mails > bookkeeper]
    actor recipient: [bring > winery, sold > factory, mails > growers.2]
    further specification: [measured > how-refractometer]
- id: tenant-move-out
  marked: |
    When {a tenant|actor#tenant} {gives|activity#gives} {notice|activity data#notice}, {the property manager|actor#manager} {confirms|activity#confirms} {the end date|activity data#date} {in writing|further specification#how-writing} and {arranges|activity#arranges} {a walk-through|activity data#walk-through}. During the walk-through, {the caretaker|actor#caretaker} {photographs|activity#photographs} {every room|activity data#room} and {reads|activity#reads} {the meters|activity data#meters}. Normal wear is not counted as damage. {Should|xor gateway#should} {the flat be damaged|condition specification#when-damaged}, {the manager|actor#manager.2} {obtains|activity#obtains} {a quote|activity data#quote} and {deducts|activity#deducts} {the cost|activity data#cost} {from the deposit|further specification#how-deposit}. {The accounts office|actor#office} then {pays out|activity#pays-out} {the balance|activity data#balance} to {the tenant|actor#tenant.2}. {Meanwhile|and gateway#meanwhile}, {a letting agent|actor#agent} {lists|activity#lists} {the flat|activity data#flat} {on the agency website|further specification#how-website}. When both have been done, {the tenancy file|activity data#file} is {archived|activity#archived}.
  relations:
    flow: [gives > confirms > arranges > photographs > reads > should > when-damaged > obtains > deducts > meanwhile > pays-out > archived, should > meanwhile > lists > archived]
    uses: [gives > notice, confirms > date, arranges > walk-through, photographs > room, reads > meters, obtains > quote, deducts > cost, pays-out > balance, lists > flat, archived > file]
    actor performer: [gives > tenant, confirms > manager, arranges > manager, photographs > caretaker, reads > caretaker, obtains > manager.2, deducts > manager.2, pays-out > office, lists > agent]
    actor recipient: [pays-out > tenant.2]
    further specification: [confirms > how-writing, deducts > how-deposit, lists > how-website]
- id: number-transfer
  marked: |
    {The subscriber|actor#subscriber} {requests|activity#requests} {a number transfer|activity data#transfer} from {the new carrier|actor#carrier}. {The new carrier|actor#carrier.2} {passes|activity#passes} {the request|activity data#transfer.2} to {the clearing house|actor#house}. {The clearing house|actor#house.2} {notifies|activity#notifies} {the old carrier|actor#carrier-2} {about the planned transfer|activity data#transfer-2}. {The old carrier|actor#carrier-2.2} {examines|activity#examines} {the contract of the subscriber|activity data#contract}. {If|xor gateway#if} {the minimum term has not yet expired|condition specification#when-expired}, {the old carrier|actor#carrier-2.3} {raises|activity#raises} {an objection|activity data#objection} and the procedure stops. {Otherwise|xor gateway#otherwise}, {the old carrier|actor#carrier-2.4} {releases|activity#releases} {the number|activity data#number}. {The clearing house|actor#house.3} {updates|activity#updates} {the routing table|activity data#table}. {The new carrier|actor#carrier.3} {activates|activity#activates} {the SIM card|activity data#card}. {The subscriber|actor#subscriber.2} {receives|activity#receives} {a welcome message|activity data#message}.
  relations:
    flow: [requests > passes > notifies > examines > if > when-expired > raises, otherwise > releases > updates > activates > receives]
    same gateway: [if > otherwise]
    uses: [requests > transfer, passes > transfer.2, notifies > transfer-2, examines > contract, raises > objection, releases > number, updates > table, activates > card, receives > message]
    actor performer: [requests > subscriber, passes > carrier.2, notifies > house.2, examines > carrier-2.2, raises > carrier-2.3, releases > carrier-2.4, updates > house.3, activates > carrier.3]
    actor recipient: [requests > carrier, passes > house, notifies > carrier-2, receives > subscriber.2]
- id: museum-loan
  marked: |
    Museums lend works to each other all the time, but each loan needs care. Once {a loan request|activity data#request} has been {logged|activity#logged}, {the curator|actor#curator} {evaluates|activity#evaluates} {the exhibition concept|activity data#concept} {while|and gateway#while} {a conservator|actor#conservator} {examines|activity#examines} {the painting|activity data#painting} {under ultraviolet light|further specification#how-light}. {Their opinions|activity data#opinions} are {presented|activity#presented} to {the director|actor#director}. {If|xor gateway#if} {either opinion is negative|condition specification#when-negative}, {she|actor#director.2} {declines|activity#declines} {the request|activity data#request.2}. {If|xor gateway#if-2} {both are favourable|condition specification#when-favourable}, {the registrar|actor#registrar} {drafts|activity#drafts} {a loan agreement|activity data#agreement} and {orders|activity#orders} {a climate-controlled crate|activity data#crate}. {The painting|activity data#painting.2} is {packed|activity#packed} and {shipped|activity#shipped} to {the borrowing museum|actor#museum}. A courier always travels with it.
  relations:
    flow: [logged > while > evaluates > presented > if > when-negative > declines, while > examines > presented, if-2 > when-favourable > drafts > orders > packed > shipped]
    same gateway: [if > if-2]
    uses: [logged > request, evaluates > concept, examines > painting, presented > opinions, declines > request.2, drafts > agreement, orders > crate, packed > painting.2, shipped > painting.2]
    actor performer: [evaluates > curator, examines > conservator, declines > director.2, drafts > registrar, orders > registrar]
    actor recipient: [presented > director, shipped > museum]
    further specification: [examines > how-light]
- id: cutter-change
  marked: |
    Before changing a cutting tool on the milling machine, {you|actor#you} must {switch off|activity#switch-off} {the main drive|activity data#drive}. {Attach|activity#attach} {your personal padlock|activity data#padlock} {to the isolator|further specification#how-isolator}. Then {loosen|activity#loosen} {the clamp|activity data#clamp} and {remove|activity#remove} {the worn cutter|activity data#cutter}. Gloves are mandatory, since the edges stay sharp. {Insert|activity#insert} {the replacement|activity data#replacement} and {measure|activity#measure} {the run-out|activity data#run-out} {with a dial gauge|further specification#how-gauge}. {If|xor gateway#if} {the run-out exceeds 0.02 mm|condition specification#when-mm}, {clean|activity#clean} {the holder|activity data#holder} and go back to the measurement. {Else|xor gateway#else}, {take off|activity#take-off} {the padlock|activity data#padlock.2} and {tell|activity#tell} {the shift leader|actor#leader} {that the machine is ready|activity data#ready}.
  relations:
    flow: [switch-off > attach > loosen > remove > insert > measure > if > when-mm > clean > measure, else > take-off > tell]
    same gateway: [if > else]
    uses: [switch-off > drive, attach > padlock, loosen > clamp, remove > cutter, insert > replacement, measure > run-out, clean > holder, take-off > padlock.2, tell > ready]
    actor performer: [switch-off > you]
    actor recipient: [tell > leader]
    further specification: [attach > how-isolator, measure > how-gauge]
- id: stolen-card
  marked: |
    {A cardholder|actor#cardholder} {reports|activity#reports} {a stolen card|activity data#card} {by phone|further specification#how-phone}. {The hotline agent|actor#agent} {verifies|activity#verifies} {the caller's identity|activity data#identity} and immediately {blocks|activity#blocks} {the card|activity data#card.2}. Next, two activities are carried out {concurrently|and gateway#concurrently}. {The fraud unit|actor#unit} {screens|activity#screens} {the transactions of the last ten days|activity data#transactions}, and {the card bureau|actor#bureau} {embosses|activity#embosses} {a new card|activity data#card-2}. When both are complete, {the agent|actor#agent.2} {goes through|activity#goes-through} {the findings|activity data#findings} with {the cardholder|actor#cardholder.2}. {In the event that|xor gateway#in-the-event-that} {unknown payments appear|condition specification#when-appear}, {the money|activity data#money} is {refunded|activity#refunded}. Finally, {the new card|activity data#card-2.2} is {posted|activity#posted} to {the cardholder|actor#cardholder.3}. For security reasons, the PIN is never in the same envelope.
  relations:
    flow: [reports > verifies > blocks > concurrently > screens > goes-through > in-the-event-that > when-appear > refunded > posted, concurrently > embosses > goes-through, in-the-event-that > posted]
    uses: [reports > card, verifies > identity, blocks > card.2, screens > transactions, embosses > card-2, goes-through > findings, refunded > money, posted > card-2.2]
    actor performer: [reports > cardholder, verifies > agent, blocks > agent, screens > unit, embosses > bureau, goes-through > agent.2]
    actor recipient: [goes-through > cardholder.2, posted > cardholder.3]
    further specification: [reports > how-phone]
- id: interlibrary-loan
  marked: |
    The town library does not own every book its readers want. In such cases {the reader|actor#reader} {fills in|activity#fills-in} {an interlibrary form|activity data#form} and {leaves|activity#leaves} {it|activity data#form.2} with {a librarian|actor#librarian}. {The librarian|actor#librarian.2} {searches|activity#searches} {the regional catalogue|activity data#catalogue}. {If|xor gateway#if} {no copy can be found|condition specification#when-found}, {he|actor#librarian.3} {informs|activity#informs} {the reader|actor#reader.2} and the process ends. {If|xor gateway#if-2} {another library holds the title|condition specification#when-title}, {he|actor#librarian.4} {places|activity#places} {a reservation|activity data#reservation}. {The partner library|actor#library} {dispatches|activity#dispatches} {the book|activity data#book} {with the weekly van|further specification#how-van}. On arrival {it|activity data#book.2} is {scanned|activity#scanned} and {put|activity#put} {on the pickup shelf|further specification#how-shelf}. {The catalogue software|actor#software} {automatically|further specification#how-automatically} {sends|activity#sends} {the reader|actor#reader.3} {a text message|activity data#message}.
  relations:
    flow: [fills-in > leaves > searches > if > when-found > informs, if-2 > when-title > places > dispatches > scanned > put > sends]
    same gateway: [if > if-2]
    uses: [fills-in > form, leaves > form.2, searches > catalogue, places > reservation, dispatches > book, scanned > book.2, put > book.2, sends > message]
    actor performer: [fills-in > reader, leaves > reader, searches > librarian.2, informs > librarian.3, places > librarian.4, dispatches > library, sends > software]
    actor recipient: [leaves > librarian, informs > reader.2, sends > reader.3]
    further specification: [dispatches > how-van, put > how-shelf, sends > how-automatically]
- id: turbine-maintenance
  marked: |
    Each Monday, {the maintenance planner|actor#planner} {downloads|activity#downloads} {the vibration data of all wind turbines|activity data#data}. {She|actor#planner.2} {compares|activity#compares} {the curves|activity data#curves} {with those of the previous week|further specification#how-week}. Small deviations are normal in winter. {When|xor gateway#when} {a gearbox shows unusual peaks|condition specification#when-peaks}, {she|actor#planner.3} {creates|activity#creates} {a work order|activity data#order} and {assigns|activity#assigns} {it|activity data#order.2} to {a climbing team|actor#team}. {The team|actor#team.2} {consults|activity#consults} {the weather forecast|activity data#forecast}. {If|xor gateway#if} {strong wind is expected|condition specification#when-expected}, {the visit|activity data#visit} is {postponed|activity#postponed} and the forecast is looked at again the next day. {Otherwise|xor gateway#otherwise} {the technicians|actor#team.3} {replace|activity#replace} {the bearing|activity data#bearing} and {close|activity#close} {the work order|activity data#order.3} {on their tablet|further specification#how-tablet}.
  relations:
    flow: [downloads > compares > when > when-peaks > creates > assigns > consults > if > when-expected > postponed > consults, otherwise > replace > close]
    same gateway: [if > otherwise]
    uses: [downloads > data, compares > curves, creates > order, assigns > order.2, consults > forecast, postponed > visit, replace > bearing, close > order.3]
    actor performer: [downloads > planner, compares > planner.2, creates > planner.3, assigns > planner.3, consults > team.2, replace > team.3, close > team.3]
    actor recipient: [assigns > team]
    further specification: [compares > how-week, close > how-tablet]
- id: wedding-catering
  marked: |
    Once {a couple|actor#couple} has {signed|activity#signed} {the catering contract|activity data#contract}, {our event coordinator|actor#coordinator} {invites|activity#invites} {them|actor#couple.2} {to a tasting|further specification#how-tasting}. {They|actor#couple.3} {choose|activity#choose} {a menu|activity data#menu}, and {the coordinator|actor#coordinator.2} {passes|activity#passes} {it|activity data#menu.2} on to {the head chef|actor#chef}. On the wedding day, {the chef|actor#chef.2} {prepares|activity#prepares} {the starters|activity data#starters} and {roasts|activity#roasts} {the meat|activity data#meat}. {Simultaneously|and gateway#simultaneously}, {the waiters|actor#waiters} {set|activity#set} {the tables|activity data#tables} and {chill|activity#chill} {the champagne|activity data#champagne}. Timing matters more than anything else here. When kitchen and hall are ready, {dinner|activity data#dinner} is {served|activity#served} to {the guests|actor#guests}. The following week, {the coordinator|actor#coordinator.3} {asks|activity#asks} {the couple|actor#couple.4} for {a review|activity data#review}.
  relations:
    flow: [signed > invites > choose > passes > simultaneously > prepares > roasts > served > asks, simultaneously > set > chill > served]
    uses: [signed > contract, choose > menu, passes > menu.2, prepares > starters, roasts > meat, set > tables, chill > champagne, served > dinner, asks > review]
    actor performer: [signed > couple, invites > coordinator, choose > couple.3, passes > coordinator.2, prepares > chef.2, roasts > chef.2, set > waiters, chill > waiters, asks > coordinator.3]
    actor recipient: [invites > couple.2, passes > chef, served > guests, asks > couple.4]
    further specification: [invites > how-tasting]
- id: container-clearance
  marked: |
    Imported containers are cleared in several stages. a) {The broker|actor#broker} {lodges|activity#lodges} {a customs declaration|activity data#declaration} {electronically|further specification#how-electronically}. b) {The risk engine|actor#engine} {scores|activity#scores} {the declaration|activity data#declaration.2}. c) {In the case of|xor gateway#in-the-case-of} {a high score|condition specification#when-score}, {an officer|actor#officer} {opens|activity#opens} {the container|activity data#container} and {counts|activity#counts} {the cartons|activity data#cartons}. {In the case of|xor gateway#in-the-case-of-2} {a low score|condition specification#when-score-2}, {the officer|actor#officer.2} only {looks through|activity#looks-through} {the shipping papers|activity data#papers}. d) {The duty|activity data#duty} is {computed|activity#computed}. e) {The importer|actor#importer} {pays|activity#pays} {the duty|activity data#duty.2} to {the customs authority|actor#authority}. f) {The authority|actor#authority.2} {issues|activity#issues} {a release note|activity data#note} to {the terminal operator|actor#operator}. Storage is free for the first three days.
  relations:
    flow: [lodges > scores > in-the-case-of > when-score > opens > counts > computed > pays > issues, in-the-case-of-2 > when-score-2 > looks-through > computed]
    same gateway: [in-the-case-of > in-the-case-of-2]
    uses: [lodges > declaration, scores > declaration.2, opens > container, counts > cartons, looks-through > papers, computed > duty, pays > duty.2, issues > note]
    actor performer: [lodges > broker, scores > engine, opens > officer, counts > officer, looks-through > officer.2, pays > importer, issues > authority.2]
    actor recipient: [pays > authority, issues > operator]
    further specification: [lodges > how-electronically]
- id: roadside-rescue
  marked: |
    I work as a dispatcher for a roadside rescue service. When {a motorist|actor#motorist} {calls|activity#calls} {me|actor#me}, {I|actor#me.2} {write down|activity#write-down} {the location and the type of vehicle|activity data#type}. After that {I|actor#me.3} {look up|activity#look-up} {the membership number|activity data#number} {in our database|further specification#how-database}. People are often nervous, so patience helps. {If|xor gateway#if} {the membership has run out|condition specification#when-out}, {I|actor#me.4} {offer|activity#offer} {the caller|actor#motorist.2} {a one-day pass|activity data#pass}. Then {I|actor#me.5} {alert|activity#alert} {the nearest patrol|actor#patrol}. {The patrol|actor#patrol.2} {either|xor gateway#either} {repairs|activity#repairs} {the car|activity data#car} {on the spot|further specification#how-spot} {or|xor gateway#or} {tows|activity#tows} {it|activity data#car.2} {to a garage|further specification#how-garage}. At the end, {I|actor#me.6} {receive|activity#receive} {a short report|activity data#report} from {the patrol|actor#patrol.3} and {file|activity#file} {it|activity data#report.2}.
  relations:
    flow: [calls > write-down > look-up > if > when-out > offer > alert > either > repairs > receive > file, if > alert, or > tows > receive]
    same gateway: [either > or]
    uses: [write-down > type, look-up > number, offer > pass, repairs > car, tows > car.2, receive > report, file > report.2]
    actor performer: [calls > motorist, write-down > me.2, look-up > me.3, offer > me.4, alert > me.5, repairs > patrol.2, tows > patrol.2, file > me.6, receive > patrol.3]
    actor recipient: [calls > me, offer > motorist.2, alert > patrol, receive > me.6]
    further specification: [look-up > how-database, repairs > how-spot, tows > how-garage]
- id: news-article
  marked: |
    {Every new article|activity data#article} is {pitched|activity#pitched} {at the morning conference|further specification#how-conference}. {If|xor gateway#if} {the editor-in-chief likes the idea|condition specification#when-idea}, {the story|activity data#article.2} is {given|activity#given} to {a reporter|actor#reporter}; {if not|xor gateway#if-not}, {it|activity data#article.3} is {dropped|activity#dropped}. {The reporter|actor#reporter.2} {interviews|activity#interviews} {the people|actor#people} involved and {writes|activity#writes} {a first draft|activity data#draft}. {During this time|and gateway#during-this-time}, {a photographer|actor#photographer} {takes|activity#takes} {pictures|activity data#pictures}. {The draft|activity data#draft.2} is subsequently {checked|activity#checked} {for factual errors|further specification#how-errors} by {the research desk|actor#desk}. A single wrong name can cost us a reader for life. {The headline|activity data#headline} is {added|activity#added} by {a sub-editor|actor#sub-editor} before {the piece|activity data#article.4} is {published|activity#published} {online|further specification#how-online}.
  relations:
    flow: [pitched > if > when-idea > given > during-this-time > interviews > writes > checked > added > published, if-not > dropped, during-this-time > takes > checked]
    same gateway: [if > if-not]
    uses: [pitched > article, given > article.2, dropped > article.3, writes > draft, takes > pictures, checked > draft.2, added > headline, published > article.4]
    actor performer: [interviews > reporter.2, writes > reporter.2, takes > photographer, checked > desk, added > sub-editor]
    actor recipient: [given > reporter, interviews > people]
    further specification: [pitched > how-conference, checked > how-errors, published > how-online]
- id: prescription
  marked: |
    Upon {receiving|activity#receiving} {a prescription|activity data#prescription}, {the pharmacy assistant|actor#assistant} {retrieves|activity#retrieves} {the patient's medication history|activity data#history}. {The pharmacist|actor#pharmacist} then {screens|activity#screens} {the prescription|activity data#prescription.2} {for interactions|further specification#how-interactions}. {Where|xor gateway#where} {a dangerous combination is detected|condition specification#when-detected}, {he|actor#pharmacist.2} {phones|activity#phones} {the prescribing doctor|actor#doctor}, {who|actor#doctor.2} {names|activity#names} {an alternative drug|activity data#drug}, and the screening starts over. {Where|xor gateway#where-2} {there is no such risk|condition specification#when-risk}, {the assistant|actor#assistant.2} {picks|activity#picks} {the medicine|activity data#medicine} {from the cabinet|further specification#how-cabinet} and {prints|activity#prints} {a dosage label|activity data#label}. Controlled substances are kept in a separate safe. Lastly, {the pharmacist|actor#pharmacist.3} {explains|activity#explains} {the possible side effects|activity data#effects} to {the patient|actor#patient} and {hands over|activity#hands-over} {the medicine|activity data#medicine.2}.
  relations:
    flow: [receiving > retrieves > screens > where > when-detected > phones > names > screens, where-2 > when-risk > picks > prints > explains > hands-over]
    same gateway: [where > where-2]
    uses: [receiving > prescription, retrieves > history, screens > prescription.2, names > drug, picks > medicine, prints > label, explains > effects, hands-over > medicine.2]
    actor performer: [retrieves > assistant, screens > pharmacist, phones > pharmacist.2, names > doctor.2, picks > assistant.2, prints > assistant.2, explains > pharmacist.3, hands-over > pharmacist.3]
    actor recipient: [receiving > assistant, phones > doctor, explains > patient]
    further specification: [screens > how-interactions, picks > how-cabinet]
- id: recycling-yard
  marked: |
    The recycling yard accepts waste from private households only. At the barrier, {the visitor|actor#visitor} {shows|activity#shows} {proof of address|activity data#proof} to {the attendant|actor#attendant}. {The attendant|actor#attendant.2} {looks over|activity#looks-over} {the load|activity data#load}. {Paint, batteries and solvents|condition specification#when-solvents} are {taken|activity#taken} {to the hazardous goods shed|further specification#how-shed}, {while|xor gateway#while} {everything else|condition specification#when-else} is {tipped|activity#tipped} {into the open skips|further specification#how-skips}. At closing time {the foreman|actor#foreman} {estimates|activity#estimates} {the fill level of each skip|activity data#level}. {Provided that|xor gateway#provided-that} {at least one skip is full|condition specification#when-full}, {he|actor#foreman.2} {books|activity#books} {a collection|activity data#collection} with {the haulier|actor#haulier}. {The haulier|actor#haulier.2} {exchanges|activity#exchanges} {the skips|activity data#skips} overnight and {leaves|activity#leaves} {a weighing slip|activity data#slip}.
  relations:
    flow: [shows > looks-over > while > when-solvents > taken > estimates > provided-that > when-full > books > exchanges > leaves, while > when-else > tipped > estimates]
    uses: [shows > proof, looks-over > load, estimates > level, books > collection, exchanges > skips, leaves > slip]
    actor performer: [shows > visitor, looks-over > attendant.2, estimates > foreman, books > foreman.2, exchanges > haulier.2, leaves > haulier.2]
    actor recipient: [shows > attendant, books > haulier]
    further specification: [taken > how-shed, tipped > how-skips]
- id: translation-job
  marked: |
    A translation job is triggered by an upload to our portal. {The portal|actor#portal} {counts|activity#counts} {the words|activity data#words} and {generates|activity#generates} {a price quotation|activity data#quotation}. {The client|actor#client} may {accept|activity#accept} {or|xor gateway#or} {decline|activity#decline} {the quotation|activity data#quotation.2}. A declined quotation needs no further action. After acceptance, {a project manager|actor#manager} {appoints|activity#appoints} {a translator|actor#translator}. {The translator|actor#translator.2} {translates|activity#translates} {the text|activity data#text}, and {in parallel|and gateway#in-parallel} {a terminologist|actor#terminologist} {extends|activity#extends} {the client's glossary|activity data#glossary}. {A second linguist|actor#linguist} {proofreads|activity#proofreads} {the translation|activity data#translation} as soon as both have finished. {If|xor gateway#if} {a sworn version was ordered|condition specification#when-ordered}, {it|activity data#translation.2} is also {certified|activity#certified} by {a notary|actor#notary}. {The project manager|actor#manager.2} {delivers|activity#delivers} {the files|activity data#files} to {the client|actor#client.2}.
  relations:
    flow: [counts > generates > or > accept > appoints > in-parallel > translates > proofreads > if > when-ordered > certified > delivers, or > decline, in-parallel > extends > proofreads, if > delivers]
    uses: [counts > words, generates > quotation, accept > quotation.2, decline > quotation.2, translates > text, extends > glossary, proofreads > translation, certified > translation.2, delivers > files]
    actor performer: [counts > portal, generates > portal, accept > client, decline > client, appoints > manager, translates > translator.2, extends > terminologist, proofreads > linguist, certified > notary, delivers > manager.2]
    actor recipient: [appoints > translator, delivers > client.2]
- id: freezer-alarm
  marked: |
    What to do when the freezer alarm sounds:
    - {Silence|activity#silence} {the alarm|activity data#alarm} {at the wall panel|further specification#how-panel}.
    - {Read|activity#read} {the temperature|activity data#temperature} and {write|activity#write} {the time|activity data#time} {on the door chart|further specification#how-chart}.
    - {If|xor gateway#if} {the door was left open|condition specification#when-open}, {shut|activity#shut} {it|activity data#it} {firmly|further specification#how-firmly}.
    - {If|xor gateway#if-2} {the compressor has stopped|condition specification#when-stopped}, {move|activity#move} {the vaccines|activity data#vaccines} {to the backup unit|further specification#how-unit} and {call|activity#call} {the refrigeration engineer|actor#engineer}.
    - {Complete|activity#complete} {an incident form|activity data#form} and {give|activity#give} {it|activity data#form.2} to {the practice manager|actor#manager}.
    Do not throw anything away yourself. {The practice manager|actor#manager.2} will {contact|activity#contact} {the manufacturer|actor#manufacturer} {for advice on shelf life|further specification#how-life}.
  relations:
    flow: [silence > read > write > if > when-open > shut > complete > give > contact, if-2 > when-stopped > move > call > complete]
    same gateway: [if > if-2]
    uses: [silence > alarm, read > temperature, write > time, shut > it, move > vaccines, complete > form, give > form.2]
    actor performer: [contact > manager.2]
    actor recipient: [call > engineer, give > manager, contact > manufacturer]
    further specification: [silence > how-panel, write > how-chart, shut > how-firmly, move > how-unit, contact > how-life]
- id: small-grants
  marked: |
    The foundation supports small environmental projects. After the spring deadline, {the secretary|actor#secretary} {numbers|activity#numbers} {all proposals|activity data#proposals} and {distributes|activity#distributes} {them|activity data#proposals.2} to {two external referees|actor#referees}. {Each referee|actor#referees.2} {awards|activity#awards} {a score from one to ten|activity data#score}. {The secretary|actor#secretary.2} {compiles|activity#compiles} {a ranking|activity data#ranking}, which is {discussed|activity#discussed} by {the trustees|actor#trustees}. {If|xor gateway#if} {a proposal is among the top five|condition specification#when-five}, {the trustees|actor#trustees.2} {grant|activity#grant} {the requested sum|activity data#sum} and {the treasurer|actor#treasurer} {sets up|activity#sets-up} {a payment plan|activity data#plan}. {If|xor gateway#if-2} {it ranks lower|condition specification#when-lower}, {the applicant|actor#applicant} {gets|activity#gets} {a letter with the referees' comments|activity data#letter}. There is no right of appeal.
  relations:
    flow: [numbers > distributes > awards > compiles > discussed > if > when-five > grant > sets-up, if-2 > when-lower > gets]
    same gateway: [if > if-2]
    uses: [numbers > proposals, distributes > proposals.2, awards > score, compiles > ranking, discussed > ranking, grant > sum, sets-up > plan, gets > letter]
    actor performer: [numbers > secretary, distributes > secretary, awards > referees.2, compiles > secretary.2, discussed > trustees, grant > trustees.2, sets-up > treasurer]
    actor recipient: [distributes > referees, gets > applicant]
- id: concrete-pour
  marked: |
    Before concrete can be poured, {the site manager|actor#manager} {marks out|activity#marks-out} {the foundations|activity data#foundations} {according to the drawings|further specification#how-drawings}. {An excavator operator|actor#operator} {digs|activity#digs} {the trenches|activity data#trenches}. {The carpenters|actor#carpenters} then {build|activity#build} {the formwork|activity data#formwork} and {at the same time|and gateway#at-the-same-time} {the steel fixers|actor#fixers} {tie|activity#tie} {the reinforcement|activity data#reinforcement}. Afterwards {the work|activity data#work} is {inspected|activity#inspected} by {a structural engineer|actor#engineer}. {If|xor gateway#if} {the bars are too far apart|condition specification#when-apart}, {the fixers|actor#fixers.2} must {correct|activity#correct} {the spacing|activity data#spacing}, after which the engineer comes back. {Otherwise|xor gateway#otherwise} {the engineer|actor#engineer.2} {signs|activity#signs} {the pour card|activity data#card} and {the site manager|actor#manager.2} {orders|activity#orders} {the concrete|activity data#concrete} from {the batching plant|actor#plant}. Frost can delay all of this by weeks.
  relations:
    flow: [marks-out > digs > at-the-same-time > build > inspected > if > when-apart > correct > inspected, at-the-same-time > tie > inspected, otherwise > signs > orders]
    same gateway: [if > otherwise]
    uses: [marks-out > foundations, digs > trenches, build > formwork, tie > reinforcement, inspected > work, correct > spacing, signs > card, orders > concrete]
    actor performer: [marks-out > manager, digs > operator, build > carpenters, tie > fixers, inspected > engineer, correct > fixers.2, signs > engineer.2, orders > manager.2]
    actor recipient: [orders > plant]
    further specification: [marks-out > how-drawings]
- id: password-reset
  marked: |
    {The user|actor#user} {clicks|activity#clicks} {the link for forgotten passwords|activity data#link}. {The system|actor#system} {displays|activity#displays} {an input form|activity data#form}. {The user|actor#user.2} {types in|activity#types-in} {an e-mail address|activity data#address}. {The system|actor#system.2} {looks up|activity#looks-up} {the address|activity data#address.2}. {If|xor gateway#if} {the address is unknown|condition specification#when-unknown}, {the system|actor#system.3} {shows|activity#shows} {a neutral message|activity data#message} and the use case ends. {If|xor gateway#if-2} {the address belongs to an account|condition specification#when-account}, {the system|actor#system.4} {generates|activity#generates} {a six-digit code|activity data#code} and {sends|activity#sends} {it|activity data#code.2} to {the user|actor#user.3}. The code is valid for ten minutes. {The user|actor#user.4} {enters|activity#enters} {the code|activity data#code.3} and {chooses|activity#chooses} {a new password|activity data#password}. {The system|actor#system.5} {stores|activity#stores} {the password|activity data#password.2} {in hashed form|further specification#how-form}.
  relations:
    flow: [clicks > displays > types-in > looks-up > if > when-unknown > shows, if-2 > when-account > generates > sends > enters > chooses > stores]
    same gateway: [if > if-2]
    uses: [clicks > link, displays > form, types-in > address, looks-up > address.2, shows > message, generates > code, sends > code.2, enters > code.3, chooses > password, stores > password.2]
    actor performer: [clicks > user, displays > system, types-in > user.2, looks-up > system.2, shows > system.3, generates > system.4, sends > system.4, enters > user.4, chooses > user.4, stores > system.5]
    actor recipient: [sends > user.3]
    further specification: [stores > how-form]
- id: dog-shelter
  marked: |
    Dogs arrive at the shelter from all over the county. First {each dog|activity data#dog} is {scanned|activity#scanned} {for a microchip|further specification#how-microchip} and {photographed|activity#photographed}. {If|xor gateway#if} {a chip is present|condition specification#when-present}, {a volunteer|actor#volunteer} tries to {reach|activity#reach} {the registered owner|actor#owner}, {who|actor#owner.2} then {picks up|activity#picks-up} {the animal|activity data#dog.2}. {If|xor gateway#if-2} {there is no chip|condition specification#when-chip}, {the vet|actor#vet} {vaccinates|activity#vaccinates} {the dog|activity data#dog.3} and {starts|activity#starts} {a quarantine record|activity data#record}. Two weeks later, {a trainer|actor#trainer} {assesses|activity#assesses} {its temperament|activity data#temperament}. Based on this assessment, {the rehoming officer|actor#officer} {writes|activity#writes} {a profile|activity data#profile} and {shares|activity#shares} {it|activity data#profile.2} with {families on the waiting list|actor#families}. Puppies rarely stay long.
  relations:
    flow: [scanned > photographed > if > when-present > reach > picks-up, if-2 > when-chip > vaccinates > starts > assesses > writes > shares]
    same gateway: [if > if-2]
    uses: [scanned > dog, photographed > dog, picks-up > dog.2, vaccinates > dog.3, starts > record, assesses > temperament, writes > profile, shares > profile.2]
    actor performer: [reach > volunteer, picks-up > owner.2, vaccinates > vet, starts > vet, assesses > trainer, writes > officer, shares > officer]
    actor recipient: [reach > owner, shares > families]
    further specification: [scanned > how-microchip]
- id: quarter-close
  marked: |
    On the last working day of the quarter, {the controller|actor#controller} {freezes|activity#freezes} {the general ledger|activity data#ledger}. {While|and gateway#while} {the junior accountant|actor#accountant} {reconciles|activity#reconciles} {the bank statements|activity data#statements} and {books|activity#books} {the accruals|activity data#accruals}, {the tax specialist|actor#specialist} {prepares|activity#prepares} {the VAT return|activity data#return}. {The controller|actor#controller.2} subsequently {consolidates|activity#consolidates} {the figures|activity data#figures} {in a spreadsheet|further specification#how-spreadsheet}. This file has grown over the years and nobody is fond of it. {If|xor gateway#if} {the totals differ by more than 500 euros|condition specification#when-euros}, {the cause|activity data#cause} has to be {traced|activity#traced} and the consolidation is redone. {If|xor gateway#if-2} {they agree|condition specification#when-agree}, {she|actor#controller.3} {presents|activity#presents} {the figures|activity data#figures.2} to {the finance director|actor#director}, {who|actor#director.2} {signs off|activity#signs-off} {the quarterly statement|activity data#statement}.
  relations:
    flow: [freezes > while > reconciles > books > consolidates > if > when-euros > traced > consolidates, while > prepares > consolidates, if-2 > when-agree > presents > signs-off]
    same gateway: [if > if-2]
    uses: [freezes > ledger, reconciles > statements, books > accruals, prepares > return, consolidates > figures, traced > cause, presents > figures.2, signs-off > statement]
    actor performer: [freezes > controller, reconciles > accountant, books > accountant, prepares > specialist, consolidates > controller.2, presents > controller.3, signs-off > director.2]
    actor recipient: [presents > director]
    further specification: [consolidates > how-spreadsheet]
- id: climbing-club
  marked: |
    Someone who wants to join the climbing club begins by {completing|activity#completing} {a health questionnaire|activity data#questionnaire}. {An instructor|actor#instructor} {reads|activity#reads} {the answers|activity data#answers} and {demonstrates|activity#demonstrates} {the basic knots|activity data#knots} to {the newcomer|actor#newcomer}. {The newcomer|actor#newcomer.2} then {takes|activity#takes} {a belay test|activity data#test}. {In case of|xor gateway#in-case-of} {failure|condition specification#when-failure}, {he or she|actor#newcomer.3} must {attend|activity#attend} {an evening course|activity data#course} before trying again. {In case of|xor gateway#in-case-of-2} {success|condition specification#when-success}, {the instructor|actor#instructor.2} {countersigns|activity#countersigns} {the membership form|activity data#form} and {drops|activity#drops} {it|activity data#form.2} {in the office tray|further specification#how-tray}. {The club secretary|actor#secretary} {collects|activity#collects} {the first annual fee|activity data#fee} {by direct debit|further specification#how-debit} and {issues|activity#issues} {a door badge|activity data#badge}. Shoes and harnesses can be borrowed at no charge.
  relations:
    flow: [completing > reads > demonstrates > takes > in-case-of > when-failure > attend > takes, in-case-of-2 > when-success > countersigns > drops > collects > issues]
    same gateway: [in-case-of > in-case-of-2]
    uses: [completing > questionnaire, reads > answers, demonstrates > knots, takes > test, attend > course, countersigns > form, drops > form.2, collects > fee, issues > badge]
    actor performer: [reads > instructor, demonstrates > instructor, takes > newcomer.2, attend > newcomer.3, countersigns > instructor.2, drops > instructor.2, collects > secretary, issues > secretary]
    actor recipient: [demonstrates > newcomer]
    further specification: [drops > how-tray, collects > how-debit]
- id: water-leak
  marked: |
    When {a sensor|actor#sensor} {signals|activity#signals} {a drop in water pressure|activity data#drop}, {the control room|actor#room} {locates|activity#locates} {the leak|activity data#leak} {on the network map|further specification#how-map}. {It|actor#room.2} {dispatches|activity#dispatches} {an emergency crew|actor#crew}. {The crew|actor#crew.2} {closes|activity#closes} {the nearest valves|activity data#valves} and {welds|activity#welds} {the broken pipe|activity data#pipe}. {Meanwhile|and gateway#meanwhile}, {the press office|actor#office} {warns|activity#warns} {the affected households|actor#households} {about the interruption|activity data#interruption}. After the repair, {the line|activity data#line} is {flushed|activity#flushed} and {a sample|activity data#sample} is {sent|activity#sent} to {the laboratory|actor#laboratory}. {As long as|xor gateway#as-long-as} {bacteria are found|condition specification#when-found}, flushing and sampling are repeated. {Once|xor gateway#once} {the water is clean|condition specification#when-clean}, {the crew|actor#crew.3} {reopens|activity#reopens} {the valves|activity data#valves.2}.
  relations:
    flow: [signals > locates > dispatches > meanwhile > closes > welds > flushed > sent > as-long-as > when-found > flushed, meanwhile > warns > flushed, once > when-clean > reopens]
    same gateway: [as-long-as > once]
    uses: [signals > drop, locates > leak, closes > valves, welds > pipe, warns > interruption, flushed > line, sent > sample, reopens > valves.2]
    actor performer: [signals > sensor, locates > room, dispatches > room.2, closes > crew.2, welds > crew.2, warns > office, reopens > crew.3]
    actor recipient: [dispatches > crew, warns > households, sent > laboratory]
    further specification: [locates > how-map]
- id: tailored-suit
  marked: |
    Ours is a tailoring shop in its third generation. {A customer|actor#customer} {selects|activity#selects} {a fabric|activity data#fabric} {from the sample books|further specification#how-books}, and {the tailor|actor#tailor} {takes|activity#takes} {the measurements|activity data#measurements}. {These|activity data#measurements.2} are {passed|activity#passed} to {the cutter|actor#cutter}, {who|actor#cutter.2} {draws|activity#draws} {a paper pattern|activity data#pattern} and {cuts|activity#cuts} {the cloth|activity data#fabric.2}. {A seamstress|actor#seamstress} {stitches|activity#stitches} {the suit|activity data#suit} {loosely|further specification#how-loosely}. Three weeks later {the customer|actor#customer.2} {tries on|activity#tries-on} {the garment|activity data#suit.2}. {Sometimes|xor gateway#sometimes} {the tailor|actor#tailor.2} has to {alter|activity#alter} {the sleeves|activity data#sleeves}, and a further fitting follows. {Otherwise|xor gateway#otherwise}, {the suit|activity data#suit.3} is {finished|activity#finished} {by hand|further specification#how-hand} and {pressed|activity#pressed}. We keep every pattern for at least ten years.
  relations:
    flow: [selects > takes > passed > draws > cuts > stitches > tries-on > sometimes > alter > tries-on, otherwise > finished > pressed]
    same gateway: [sometimes > otherwise]
    uses: [selects > fabric, takes > measurements, passed > measurements.2, draws > pattern, cuts > fabric.2, stitches > suit, tries-on > suit.2, alter > sleeves, finished > suit.3, pressed > suit.3]
    actor performer: [selects > customer, takes > tailor, draws > cutter.2, cuts > cutter.2, stitches > seamstress, tries-on > customer.2, alter > tailor.2]
    actor recipient: [passed > cutter]
    further specification: [selects > how-books, stitches > how-loosely, finished > how-hand]
- id: jury-list
  marked: |
    Step 1: {The court clerk|actor#clerk} {draws|activity#draws} {two hundred names|activity data#names} {at random from the electoral roll|further specification#how-roll}. Step 2: {A summons|activity data#summons} is {mailed|activity#mailed} to {each citizen|actor#citizen}. Step 3: {The citizen|actor#citizen.2} {confirms|activity#confirms} {attendance|activity data#attendance} {or|xor gateway#or} {applies for|activity#applies-for} {an exemption|activity data#exemption}. Step 4: {Any such application|activity data#exemption.2} is {considered|activity#considered} by {a judge|actor#judge}, {who|actor#judge.2} {communicates|activity#communicates} {the ruling|activity data#ruling} to {the clerk|actor#clerk.2}. Step 5: {The clerk|actor#clerk.3} {finalises|activity#finalises} {the list of jurors|activity data#list} and {circulates|activity#circulates} {it|activity data#list.2} to {the lawyers of both parties|actor#lawyers}. The list is confidential and remains so after the trial.
  relations:
    flow: [draws > mailed > or > confirms > finalises > circulates, or > applies-for > considered > communicates > finalises]
    uses: [draws > names, mailed > summons, confirms > attendance, applies-for > exemption, considered > exemption.2, communicates > ruling, finalises > list, circulates > list.2]
    actor performer: [draws > clerk, confirms > citizen.2, applies-for > citizen.2, considered > judge, communicates > judge.2, finalises > clerk.3, circulates > clerk.3]
    actor recipient: [mailed > citizen, communicates > clerk.2, circulates > lawyers]
    further specification: [draws > how-roll]
- id: patient-discharge
  marked: |
    A patient's discharge is planned a day ahead. {The ward physician|actor#physician} {reviews|activity#reviews} {the latest test results|activity data#results} and {dictates|activity#dictates} {a discharge letter|activity data#letter}. The following tasks are then performed {simultaneously|and gateway#simultaneously}: {a typist|actor#typist} {transcribes|activity#transcribes} {the letter|activity data#letter.2}, {the hospital pharmacy|actor#pharmacy} {assembles|activity#assembles} {a week's supply of tablets|activity data#supply}, and {a social worker|actor#worker} {organises|activity#organises} {help at home|activity data#help}. The next morning {a nurse|actor#nurse} {removes|activity#removes} {the cannula|activity data#cannula}. {If|xor gateway#if} {the patient cannot walk unaided|condition specification#when-unaided}, {she|actor#nurse.2} {books|activity#books} {an ambulance|activity data#ambulance}; {otherwise|xor gateway#otherwise} {she|actor#nurse.3} {rings|activity#rings} {the relatives|actor#relatives}. Once the room is empty, {the bed|activity data#bed} is {disinfected|activity#disinfected} by {housekeeping|actor#housekeeping}.
  relations:
    flow: [reviews > dictates > simultaneously > transcribes > removes > if > when-unaided > books > disinfected, simultaneously > assembles > removes, simultaneously > organises > removes, otherwise > rings > disinfected]
    same gateway: [if > otherwise]
    uses: [reviews > results, dictates > letter, transcribes > letter.2, assembles > supply, organises > help, removes > cannula, books > ambulance, disinfected > bed]
    actor performer: [reviews > physician, dictates > physician, transcribes > typist, assembles > pharmacy, organises > worker, removes > nurse, books > nurse.2, rings > nurse.3, disinfected > housekeeping]
    actor recipient: [rings > relatives]
- id: fish-auction
  marked: |
    Trawlers land their catch well before dawn. {The fish|activity data#fish} is {sorted|activity#sorted} {by species and size|further specification#how-size} and {covered|activity#covered} {with ice|further specification#how-ice}. {A harbour inspector|actor#inspector} {grades|activity#grades} {each lot|activity data#lot}. {If|xor gateway#if} {a lot is spoiled|condition specification#when-spoiled}, {he|actor#inspector.2} {condemns|activity#condemns} {it|activity data#lot.2}. {Otherwise|xor gateway#otherwise} {the auctioneer|actor#auctioneer} {announces|activity#announces} {a starting price|activity data#price} to {the buyers|actor#buyers}, {who|actor#buyers.2} {place|activity#place} {their bids|activity data#bids} {by pressing a button|further specification#how-button}. The whole thing takes only seconds. {The auctioneer|actor#auctioneer.2} {awards|activity#awards} {the lot|activity data#lot.3} to {the highest bidder|actor#bidder}. At noon {the harbour office|actor#office} {subtracts|activity#subtracts} {its commission|activity data#commission} and {wires|activity#wires} {the proceeds|activity data#proceeds} to {the skipper|actor#skipper}.
  relations:
    flow: [sorted > covered > grades > if > when-spoiled > condemns, otherwise > announces > place > awards > subtracts > wires]
    same gateway: [if > otherwise]
    uses: [sorted > fish, covered > fish, grades > lot, condemns > lot.2, announces > price, place > bids, awards > lot.3, subtracts > commission, wires > proceeds]
    actor performer: [grades > inspector, condemns > inspector.2, announces > auctioneer, place > buyers.2, awards > auctioneer.2, subtracts > office, wires > office]
    actor recipient: [announces > buyers, awards > bidder, wires > skipper]
    further specification: [sorted > how-size, covered > how-ice, place > how-button]
- id: lost-property
  marked: |
    If you find an item on one of our trains, the procedure is simple. {You|actor#you} {hand|activity#hand} {the item|activity data#item} to {the conductor|actor#conductor}, {who|actor#conductor.2} {attaches|activity#attaches} {a numbered tag|activity data#tag}. At the terminus {it|activity data#item.2} is {catalogued|activity#catalogued} by {the lost property office|actor#office}. {If|xor gateway#if} {the item carries a name|condition specification#when-name}, {the office|actor#office.2} {writes|activity#writes} to {the owner|actor#owner}. {The item|activity data#item.3} is then {stored|activity#stored} for ninety days. Umbrellas make up almost a third of the stock. {If|xor gateway#if-2} {the owner turns up within that period|condition specification#when-period}, {he|actor#owner.2} {signs|activity#signs} {a receipt|activity data#receipt} and {takes back|activity#takes-back} {his property|activity data#item.4}. {Failing that|xor gateway#failing-that}, {the item|activity data#item.5} is {donated|activity#donated} to {a charity|actor#charity}.
  relations:
    flow: [hand > attaches > catalogued > if > when-name > writes > stored > if-2 > when-period > signs > takes-back, if > stored, failing-that > donated]
    same gateway: [if-2 > failing-that]
    uses: [hand > item, attaches > tag, catalogued > item.2, stored > item.3, signs > receipt, takes-back > item.4, donated > item.5]
    actor performer: [hand > you, attaches > conductor.2, catalogued > office, writes > office.2, signs > owner.2, takes-back > owner.2]
    actor recipient: [hand > conductor, writes > owner, donated > charity]
- id: advertising-campaign
  marked: |
    The agency's work on a campaign begins when {the advertiser|actor#advertiser} {provides|activity#provides} {a briefing|activity data#briefing}. {The account manager|actor#manager} {summarises|activity#summarises} {it|activity data#briefing.2} for {the creative team|actor#team}. {The team|actor#team.2} {develops|activity#develops} {three concepts|activity data#concepts}. {In parallel to this|and gateway#in-parallel-to-this}, {a media planner|actor#planner} {reserves|activity#reserves} {poster sites and radio slots|activity data#slots}. {The account manager|actor#manager.2} {combines|activity#combines} {both results|activity data#results} {into one slide deck|further specification#how-deck} and {shows|activity#shows} {the deck|activity data#deck} to {the advertiser|actor#advertiser.2}. Tastes differ, of course. {If|xor gateway#if} {none of the concepts appeals|condition specification#when-appeals}, {the manager|actor#manager.3} {gathers|activity#gathers} {detailed feedback|activity data#feedback} and the work returns to the summary stage. {If|xor gateway#if-2} {one is chosen|condition specification#when-chosen}, {a studio|actor#studio} {produces|activity#produces} {the final artwork|activity data#artwork}.
  relations:
    flow: [provides > summarises > in-parallel-to-this > develops > combines > shows > if > when-appeals > gathers > summarises, in-parallel-to-this > reserves > combines, if-2 > when-chosen > produces]
    same gateway: [if > if-2]
    uses: [provides > briefing, summarises > briefing.2, develops > concepts, reserves > slots, combines > results, shows > deck, gathers > feedback, produces > artwork]
    actor performer: [provides > advertiser, summarises > manager, develops > team.2, reserves > planner, combines > manager.2, shows > manager.2, gathers > manager.3, produces > studio]
    actor recipient: [summarises > team, shows > advertiser.2]
    further specification: [combines > how-deck]
- id: beetle-felling
  marked: |
    Twice a year, {the forester|actor#forester} {surveys|activity#surveys} {the northern plots|activity data#plots} {with a drone|further specification#how-drone}. {She|actor#forester.2} {marks|activity#marks} {the trees|activity data#trees} that are infested with beetles. {If|xor gateway#if} {the plot lies in a protected area|condition specification#when-area}, {she|actor#forester.3} first needs to {request|activity#request} {a felling licence|activity data#licence} from {the nature authority|actor#authority}, and {the authority|actor#authority.2} {sends back|activity#sends-back} {the licence|activity data#licence.2} together with its conditions. {A logging contractor|actor#contractor} then {fells|activity#fells} {the trees|activity data#trees.2} and {stacks|activity#stacks} {the logs|activity data#logs} {beside the track|further specification#how-track}. Speed is important, because the larvae hatch within weeks. {The logs|activity data#logs.2} are {measured|activity#measured} and {offered|activity#offered} to {local sawmills|actor#sawmills}. In autumn, {young oaks|activity data#oaks} are {planted|activity#planted} {in the gaps|further specification#how-gaps}.
  relations:
    flow: [surveys > marks > if > when-area > request > sends-back > fells > stacks > measured > offered > planted, if > fells]
    uses: [surveys > plots, marks > trees, request > licence, sends-back > licence.2, fells > trees.2, stacks > logs, measured > logs.2, offered > logs.2, planted > oaks]
    actor performer: [surveys > forester, marks > forester.2, request > forester.3, sends-back > authority.2, fells > contractor, stacks > contractor]
    actor recipient: [request > authority, offered > sawmills]
    further specification: [surveys > how-drone, stacks > how-track, planted > how-gaps]
- id: solar-inspection
  marked: |
    {The site operator|actor#operator} {registers|activity#registers} {a solar installation|activity data#installation} with {the inspection body|actor#body}. {The inspection body|actor#body.2} {acknowledges|activity#acknowledges} {the registration|activity data#registration}. {The inspection body|actor#body.3} {commissions|activity#commissions} {an electrician|actor#electrician}. {The electrician|actor#electrician.2} {tests|activity#tests} {the insulation of the cables|activity data#insulation}. {The electrician|actor#electrician.3} {transmits|activity#transmits} {the test protocol|activity data#protocol} to {the inspection body|actor#body.4}. {The inspection body|actor#body.5} {approves|activity#approves} {the protocol|activity data#protocol.2} {or|xor gateway#or} {the inspection body|actor#body.6} {demands|activity#demands} {a second test|activity data#test}. Following approval, {the inspection body|actor#body.7} {informs|activity#informs} {the site operator|actor#operator.2} {about the start of the warranty|activity data#start}. {The inspection body|actor#body.8} {informs|activity#informs-2} {the fire brigade|actor#brigade} {about the position of the cut-off switch|activity data#position}.
  relations:
    flow: [registers > acknowledges > commissions > tests > transmits > or > approves > informs > informs-2, or > demands > tests]
    uses: [registers > installation, acknowledges > registration, tests > insulation, transmits > protocol, approves > protocol.2, demands > test, informs > start, informs-2 > position]
    actor performer: [registers > operator, acknowledges > body.2, commissions > body.3, tests > electrician.2, transmits > electrician.3, approves > body.5, demands > body.6, informs > body.7, informs-2 > body.8]
    actor recipient: [registers > body, commissions > electrician, transmits > body.4, informs > operator.2, informs-2 > brigade]
- id: beer-bottling
  marked: |
    To bottle a batch of beer, first {rinse|activity#rinse} {the bottles|activity data#bottles} {with hot water|further specification#how-water}. {While|and gateway#while} {one person|actor#person} {sterilises|activity#sterilises} {the caps|activity data#caps}, {another|actor#another} {dissolves|activity#dissolves} {the priming sugar|activity data#sugar}. {Pour|activity#pour} {the sugar solution|activity data#solution} {into the vat|further specification#how-vat} and {fill|activity#fill} {the bottles|activity data#bottles.2}. It is normal to lose a little liquid to foam. {Seal|activity#seal} {them|activity data#bottles.3} and {keep|activity#keep} {them|activity data#bottles.4} {in the dark|further specification#how-dark} for two weeks. Then {taste|activity#taste} {one bottle|activity data#bottle}. {If|xor gateway#if} {the beer is still flat|condition specification#when-flat}, return to the storage step. {If|xor gateway#if-2} {it sparkles|condition specification#when-sparkles}, {stick on|activity#stick-on} {the labels|activity data#labels} and {tell|activity#tell} {the taproom staff|actor#staff}.
  relations:
    flow: [rinse > while > sterilises > pour > fill > seal > keep > taste > if > when-flat > keep, while > dissolves > pour, if-2 > when-sparkles > stick-on > tell]
    same gateway: [if > if-2]
    uses: [rinse > bottles, sterilises > caps, dissolves > sugar, pour > solution, fill > bottles.2, seal > bottles.3, keep > bottles.4, taste > bottle, stick-on > labels]
    actor performer: [sterilises > person, dissolves > another]
    actor recipient: [tell > staff]
    further specification: [rinse > how-water, pour > how-vat, keep > how-dark]
- id: nursery-place
  marked: |
    Places at the day nursery are scarce. {Parents|actor#parents} {put|activity#put} {their child's name|activity data#name} {on the waiting list|further specification#how-list}. When a place becomes free, {the head of the nursery|actor#head} {ranks|activity#ranks} {the entries|activity data#entries} {by age and distance|further specification#how-distance} and {makes|activity#makes} {an offer|activity data#offer} to {the first family|actor#parents.2}. {If|xor gateway#if} {no answer arrives within a week|condition specification#when-week}, {the offer|activity data#offer.2} is {withdrawn|activity#withdrawn} and the ranking is done afresh. {If|xor gateway#if-2} {the family agrees|condition specification#when-agrees}, {they|actor#parents.3} {bring in|activity#bring-in} {the vaccination card|activity data#card}, which is {copied|activity#copied} by {an administrator|actor#administrator}. {The group's teacher|actor#teacher} {plans|activity#plans} {the settling-in days|activity data#days} with {the parents|actor#parents.4}. Finally, {the municipality|actor#municipality} is {told|activity#told} {that the place has been filled|activity data#filled}.
  relations:
    flow: [put > ranks > makes > if > when-week > withdrawn > ranks, if-2 > when-agrees > bring-in > copied > plans > told]
    same gateway: [if > if-2]
    uses: [put > name, ranks > entries, makes > offer, withdrawn > offer.2, bring-in > card, copied > card, plans > days, told > filled]
    actor performer: [put > parents, ranks > head, makes > head, bring-in > parents.3, copied > administrator, plans > teacher]
    actor recipient: [makes > parents.2, plans > parents.4, told > municipality]
    further specification: [put > how-list, ranks > how-distance]
- id: suspicious-login
  marked: |
    Whenever {the monitoring tool|actor#tool} {flags|activity#flags} {a suspicious login|activity data#login}, {a ticket|activity data#ticket} is {automatically|further specification#how-automatically} {created|activity#created}. {The analyst on call|actor#analyst} {studies|activity#studies} {the access logs|activity data#logs}. Nine alerts out of ten turn out to be harmless. {For|xor gateway#for} {a false alarm|condition specification#when-alarm}, {the analyst|actor#analyst.2} just {refines|activity#refines} {the detection rule|activity data#rule}. {For|xor gateway#for-2} {a real intrusion|condition specification#when-intrusion}, {she|actor#analyst.3} {escalates|activity#escalates} {the ticket|activity data#ticket.2} to {the security chief|actor#chief}. {The network group|actor#group} then {isolates|activity#isolates} {the laptop|activity data#laptop}; {at the same time|and gateway#at-the-same-time}, {the legal counsel|actor#counsel} {drafts|activity#drafts} {a notice for the regulator|activity data#notice}. After both steps, {the chief|actor#chief.2} {holds|activity#holds} {a debriefing|activity data#debriefing}. {The ticket|activity data#ticket.3} is {closed|activity#closed} in every case.
  relations:
    flow: [flags > created > studies > for > when-alarm > refines > closed, for-2 > when-intrusion > escalates > at-the-same-time > isolates > holds > closed, at-the-same-time > drafts > holds]
    same gateway: [for > for-2]
    uses: [flags > login, created > ticket, studies > logs, refines > rule, escalates > ticket.2, isolates > laptop, drafts > notice, holds > debriefing, closed > ticket.3]
    actor performer: [flags > tool, studies > analyst, refines > analyst.2, escalates > analyst.3, isolates > group, drafts > counsel, holds > chief.2]
    actor recipient: [escalates > chief]
    further specification: [created > how-automatically]
- id: ski-rental
  marked: |
    Ski equipment is rented out in the basement of the valley station. {The guest|actor#guest} {states|activity#states} {height, weight and skill level|activity data#level} {at a touch screen|further specification#how-screen}. Using this information, {an employee|actor#employee} {fetches|activity#fetches} {a pair of skis|activity data#pair} and {adjusts|activity#adjusts} {the bindings|activity data#bindings}. {The guest|actor#guest.2} {leaves|activity#leaves} {an identity card|activity data#card} with {the cashier|actor#cashier}. In the evening, {he|actor#guest.3} {returns|activity#returns} {the skis|activity data#pair.2}, and {the employee|actor#employee.2} {examines|activity#examines} {the edges|activity data#edges}. Depending on their condition, {the skis|activity data#pair.3} are {waxed|activity#waxed} {or|xor gateway#or} {sent|activity#sent} to {the grinding workshop|actor#workshop}. Scratches on the top side do not matter. {The cashier|actor#cashier.2} {gives back|activity#gives-back} {the card|activity data#card.2}.
  relations:
    flow: [states > fetches > adjusts > leaves > returns > examines > or > waxed > gives-back, or > sent > gives-back]
    uses: [states > level, fetches > pair, adjusts > bindings, leaves > card, returns > pair.2, examines > edges, waxed > pair.3, sent > pair.3, gives-back > card.2]
    actor performer: [states > guest, fetches > employee, adjusts > employee, leaves > guest.2, returns > guest.3, examines > employee.2, gives-back > cashier.2]
    actor recipient: [leaves > cashier, sent > workshop]
    further specification: [states > how-screen]
- id: theatre-get-in
  marked: |
    As the stage manager of a touring theatre, I am responsible for each get-in. A month ahead, {I|actor#i} {email|activity#email} {our technical requirements|activity data#requirements} to {the venue|actor#venue}. {The venue|actor#venue.2} {replies|activity#replies} with {a floor plan|activity data#plan}. {I|actor#i.2} {study|activity#study} {the plan|activity data#plan.2} {carefully|further specification#how-carefully}, and {if|xor gateway#if} {the stage is narrower than eight metres|condition specification#when-metres}, {I|actor#i.3} {ask|activity#ask} {our designer|actor#designer} for {a reduced set|activity data#set}. On arrival, {the stagehands|actor#stagehands} {erect|activity#erect} {the scenery|activity data#scenery} {while|and gateway#while} {the electricians|actor#electricians} {hang|activity#hang} {the lamps|activity data#lamps}. Nobody gets lunch on such days. Then {the actors|actor#actors} {rehearse|activity#rehearse} {their entrances|activity data#entrances}, and {I|actor#i.4} {give|activity#give} {the all-clear|activity data#all-clear} to {the front-of-house manager|actor#manager}.
  relations:
    flow: [email > replies > study > if > when-metres > ask > while > erect > rehearse > give, if > while > hang > rehearse]
    uses: [email > requirements, replies > plan, study > plan.2, ask > set, erect > scenery, hang > lamps, rehearse > entrances, give > all-clear]
    actor performer: [email > i, replies > venue.2, study > i.2, ask > i.3, erect > stagehands, hang > electricians, rehearse > actors, give > i.4]
    actor recipient: [email > venue, ask > designer, give > manager]
    further specification: [study > how-carefully]
- id: invention-disclosure
  marked: |
    {An invention disclosure|activity data#disclosure} is {submitted|activity#submitted} by {a researcher|actor#researcher} to {the technology transfer office|actor#office}. {The disclosure|activity data#disclosure.2} is {date-stamped|activity#date-stamped}, and {a search for earlier patents|activity data#search} is {conducted|activity#conducted}. {If|xor gateway#if} {the idea is already known|condition specification#when-known}, {the rights|activity data#rights} are {returned|activity#returned} to {the researcher|actor#researcher.2}. {If|xor gateway#if-2} {it appears to be new|condition specification#when-new}, {its market value|activity data#value} is {estimated|activity#estimated} by {a licensing manager|actor#manager}. {If|xor gateway#if-3} {the value justifies the expense|condition specification#when-expense}, {a patent application|activity data#application} is {written|activity#written} by {an outside attorney|actor#attorney} and {filed|activity#filed} with {the patent office|actor#office-2}. {Otherwise|xor gateway#otherwise}, {the case|activity data#case} is {shelved|activity#shelved} for twelve months. Until a filing date exists, the results are strictly confidential.
  relations:
    flow: [submitted > date-stamped > conducted > if > when-known > returned, if-2 > when-new > estimated > if-3 > when-expense > written > filed, otherwise > shelved]
    same gateway: [if > if-2, if-3 > otherwise]
    uses: [submitted > disclosure, date-stamped > disclosure.2, conducted > search, returned > rights, estimated > value, written > application, filed > application, shelved > case]
    actor performer: [submitted > researcher, estimated > manager, written > attorney, filed > attorney]
    actor recipient: [submitted > office, returned > researcher.2, filed > office-2]
- id: milk-collection
  marked: |
    The dairy's tanker visits each farm every other day. {The driver|actor#driver} {checks|activity#checks} {the temperature of the milk|activity data#temperature} and {performs|activity#performs} {a quick antibiotics test|activity data#test}. {Provided|xor gateway#provided} {the test is negative|condition specification#when-negative}, {he|actor#driver.2} {pumps|activity#pumps} {the milk|activity data#milk} {into the tanker|further specification#how-tanker} and {prints|activity#prints} {a slip|activity data#slip} for {the farmer|actor#farmer}. Back at the plant, {the quality lab|actor#lab} {determines|activity#determines} {the fat and protein content|activity data#content}. {Independently of this|and gateway#independently-of-this}, {a machine operator|actor#operator} {pasteurises|activity#pasteurises} {the milk|activity data#milk.2}. The price per litre depends on the season. At the end of the month, {the payments team|actor#team} {adds up|activity#adds-up} {all deliveries|activity data#deliveries} and {remits|activity#remits} {the milk money|activity data#money} to {the farmer|actor#farmer.2}.
  relations:
    flow: [checks > performs > provided > when-negative > pumps > prints > independently-of-this > determines > adds-up > remits, independently-of-this > pasteurises > adds-up]
    uses: [checks > temperature, performs > test, pumps > milk, prints > slip, determines > content, pasteurises > milk.2, adds-up > deliveries, remits > money]
    actor performer: [checks > driver, performs > driver, pumps > driver.2, prints > driver.2, determines > lab, pasteurises > operator, adds-up > team, remits > team]
    actor recipient: [prints > farmer, remits > farmer.2]
    further specification: [pumps > how-tanker]
- id: vote-count
  marked: |
    Counting starts the moment the polling station closes.
    (1) {The presiding officer|actor#officer} {breaks|activity#breaks} {the seal|activity data#seal} and {empties|activity#empties} {the ballot box|activity data#box} {in front of the observers|further specification#how-observers}.
    (2) {The helpers|actor#helpers} {unfold|activity#unfold} {the ballots|activity data#ballots} and {tally|activity#tally} {the votes|activity data#votes}.
    (3) {The officer|actor#officer.2} {compares|activity#compares} {the total|activity data#total} {with the voter register|further specification#how-register}.
    (4) {If|xor gateway#if} {the numbers do not match|condition specification#when-match}, {she|actor#officer.3} {orders|activity#orders} {a recount|activity data#recount}. {If|xor gateway#if-2} {they match|condition specification#when-match-2}, {all helpers|actor#helpers.2} {sign|activity#sign} {the result sheet|activity data#sheet}.
    (5) {The officer|actor#officer.4} {telephones|activity#telephones} {the outcome|activity data#outcome} to {the district office|actor#office}.
    (6) {The sheet|activity data#sheet.2} is {taken|activity#taken} {to the town hall|further specification#how-hall} by {a police escort|actor#escort}.
  relations:
    flow: [breaks > empties > unfold > tally > compares > if > when-match > orders > tally, if-2 > when-match-2 > sign > telephones > taken]
    same gateway: [if > if-2]
    uses: [breaks > seal, empties > box, unfold > ballots, tally > votes, compares > total, orders > recount, sign > sheet, telephones > outcome, taken > sheet.2]
    actor performer: [breaks > officer, empties > officer, unfold > helpers, tally > helpers, compares > officer.2, orders > officer.3, sign > helpers.2, telephones > officer.4, taken > escort]
    actor recipient: [telephones > office]
    further specification: [empties > how-observers, compares > how-register, taken > how-hall]
- id: pawn-loan
  marked: |
    A pawn loan is a short affair. {The client|actor#client} {presents|activity#presents} {a watch or a piece of jewellery|activity data#piece}, and {the valuer|actor#valuer} {appraises|activity#appraises} {it|activity data#piece.2} {under a magnifier|further specification#how-magnifier}. {The valuer|actor#valuer.2} {quotes|activity#quotes} {a loan amount|activity data#amount}. {If|xor gateway#if} {the client is satisfied|condition specification#when-satisfied}, {the teller|actor#teller} {counts out|activity#counts-out} {the cash|activity data#cash} and {locks|activity#locks} {the pledge|activity data#piece.3} {in the vault|further specification#how-vault}. After four months, {the shop's software|actor#software} {sends|activity#sends} {the client|actor#client.2} {a due notice|activity data#notice}. The client now has three options: {he|actor#client.3} can {repay|activity#repay} {the loan|activity data#loan}, {extend|activity#extend} {it|activity data#loan.2}, {or|xor gateway#or} do nothing. {If|xor gateway#if-2} {he stays silent for thirty days|condition specification#when-days}, {the pledge|activity data#piece.4} is {auctioned|activity#auctioned}.
  relations:
    flow: [presents > appraises > quotes > if > when-satisfied > counts-out > locks > sends > or > repay, or > extend > sends, if-2 > when-days > auctioned]
    same gateway: [or > if-2]
    uses: [presents > piece, appraises > piece.2, quotes > amount, counts-out > cash, locks > piece.3, sends > notice, repay > loan, extend > loan.2, auctioned > piece.4]
    actor performer: [presents > client, appraises > valuer, quotes > valuer.2, counts-out > teller, locks > teller, sends > software, repay > client.3, extend > client.3]
    actor recipient: [sends > client.2]
    further specification: [appraises > how-magnifier, locks > how-vault]
