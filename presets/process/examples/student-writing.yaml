# Descriptions by students and non-native writers, with their slips kept. Invented and model-labelled.
- id: phone-repair-shop
  marked: |
    The process begins when {the client|actor#client} {bring|activity#bring} {his broken phone|activity data#phone} in our shop. {The employee|actor#employee} {makes|activity#makes} {a first control|activity data#control} and {says|activity#says} {the price|activity data#price} to {the client|actor#client.2}. {If|xor gateway#if} {the client is not agree|condition specification#when-agree}, {he|actor#client.3} {takes|activity#takes} {the phone|activity data#phone.2} again and process is finish. {If|xor gateway#if-2} {he is agree|condition specification#when-agree-2}, {the technician|actor#technician} {changes|activity#changes} {the display|activity data#display}. {Parallel to this|and gateway#parallel-to-this} {the employee|actor#employee.2} {writes|activity#writes} {the bill|activity data#bill}. After, {the client|actor#client.4} {gets|activity#gets} {a SMS|activity data#sms} and {he|actor#client.5} {pays|activity#pays} {the bill|activity data#bill.2} {with card or cash|further specification#how-cash}.
  relations:
    flow: [bring > makes > says > if > when-agree > takes, if-2 > when-agree-2 > parallel-to-this > changes > gets > pays, parallel-to-this > writes > gets]
    same gateway: [if > if-2]
    uses: [bring > phone, makes > control, says > price, takes > phone.2, changes > display, writes > bill, gets > sms, pays > bill.2]
    actor performer: [bring > client, makes > employee, says > employee, takes > client.3, changes > technician, writes > employee.2, pays > client.5]
    actor recipient: [says > client.2, gets > client.4]
    further specification: [pays > how-cash]
- id: thesis-registration
  marked: |
    At first {the student|actor#student} has to {search|activity#search} {a topic|activity data#topic}. Therefore {he|actor#student.2} {contacts|activity#contacts} {a professor|actor#professor}. {The professor|actor#professor.2} {controls|activity#controls} {if the student has enough credit points|further specification#how-points}. {In case|xor gateway#in-case} {the points are not enough|condition specification#when-enough} {the student|actor#student.3} must {visit|activity#visit} {further lectures|activity data#lectures}. {In the other case|xor gateway#in-the-other-case} {both|actor#both} {sign|activity#sign} {the registration formular|activity data#formular}. {This formular|activity data#formular.2} is {send|activity#send} to {the examination office|actor#office}. There {it|activity data#formular.3} gets {typed|activity#typed} {in the system|further specification#how-system} and {the deadline|activity data#deadline} is {calculated|activity#calculated} {automatically|further specification#how-automatically}. At last {the office|actor#office.2} {informs|activity#informs} {the student|actor#student.4} {about the deadline|activity data#deadline.2}.
  relations:
    flow: [search > contacts > controls > in-case > when-enough > visit > controls, in-the-other-case > sign > send > typed > calculated > informs]
    same gateway: [in-case > in-the-other-case]
    uses: [search > topic, visit > lectures, sign > formular, send > formular.2, typed > formular.3, calculated > deadline, informs > deadline.2]
    actor performer: [search > student, contacts > student.2, controls > professor.2, visit > student.3, sign > both, informs > office.2]
    actor recipient: [contacts > professor, send > office, informs > student.4]
    further specification: [controls > how-points, typed > how-system, calculated > how-automatically]
- id: dormitory-room
  marked: |
    For to get a room in the dormitory, {applicant|actor#applicant} {sends|activity#sends} {application|activity data#application} to {housing office|actor#office}. {Housing office|actor#office.2} {checks|activity#checks} {documents|activity data#documents}. {If|xor gateway#if} {something is not ok|condition specification#when-ok}, {office|actor#office.3} {asks|activity#asks} {applicant|actor#applicant.2} for {new documents|activity data#documents-2}. {If|xor gateway#if-2} {all is ok|condition specification#when-ok-2}, {application|activity data#application.2} is {putted|activity#putted} {on waiting list|further specification#how-list}. It can take very long time, especially in the autumn. When room is free, {office|actor#office.4} {offers|activity#offers} {it|activity data#it} to {applicant|actor#applicant.3}. {Applicant|actor#applicant.4} {transfers|activity#transfers} {deposit|activity data#deposit} and {takes|activity#takes} {key|activity data#key} from the housekeeper.
  relations:
    flow: [sends > checks > if > when-ok > asks > checks, if-2 > when-ok-2 > putted > offers > transfers > takes]
    same gateway: [if > if-2]
    uses: [sends > application, checks > documents, asks > documents-2, putted > application.2, offers > it, transfers > deposit, takes > key]
    actor performer: [sends > applicant, checks > office.2, asks > office.3, offers > office.4, transfers > applicant.4, takes > applicant.4]
    actor recipient: [sends > office, asks > applicant.2, offers > applicant.3]
    further specification: [putted > how-list]
- id: web-shop-homework
  marked: |
    In my example I describe an online shop for plants. {The customer|actor#customer} {chooses|activity#chooses} {the plants|activity data#plants} and {puts|activity#puts} {them|activity data#plants.2} {into the basket|further specification#how-basket}. Then {he|actor#customer.2} {enters|activity#enters} {his adress|activity data#adress}. Now there are two possibilities: {he|actor#customer.3} {pays|activity#pays} {per credit card|further specification#how-card} {or|xor gateway#or} {he|actor#customer.4} {makes|activity#makes} {a bank transfer|activity data#transfer}. After the money is arrived, {a worker|actor#worker} {collects|activity#collects} {the plants|activity data#plants.3} {from the greenhouse|further specification#how-greenhouse} and {wraps|activity#wraps} {them|activity data#plants.4}. {If|xor gateway#if} {it is colder than 0 degree outside|condition specification#when-outside}, {he|actor#worker.2} {adds|activity#adds} also {a heat pack|activity data#pack}. In the end {the packet|activity data#packet} is {given|activity#given} to {the post|actor#post}. I think this process could be more automatized.
  relations:
    flow: [chooses > puts > enters > or > pays > collects > wraps > if > when-outside > adds > given, or > makes > collects, if > given]
    uses: [chooses > plants, puts > plants.2, enters > adress, makes > transfer, collects > plants.3, wraps > plants.4, adds > pack, given > packet]
    actor performer: [chooses > customer, puts > customer, enters > customer.2, pays > customer.3, makes > customer.4, collects > worker, wraps > worker, adds > worker.2]
    actor recipient: [given > post]
    further specification: [puts > how-basket, pays > how-card, collects > how-greenhouse]
- id: sick-note
  marked: |
    {If|xor gateway#if} {a employee is ill|condition specification#when-ill}, {he|actor#he} must {call|activity#call} {his chief|actor#chief} until 9 o'clock. {The chief|actor#chief.2} {notes|activity#notes} {the absence|activity data#absence} and {looks for|activity#looks-for} {a substitute|activity data#substitute}. {If|xor gateway#if-2} {the illness takes longer as three days|condition specification#when-days}, {the employee|actor#employee} has to {go|activity#go} to {the doctor|actor#doctor} and {hand in|activity#hand-in} {an attest|activity data#attest}. {The personal department|actor#department} {scans|activity#scans} {the attest|activity data#attest.2} and {transmits|activity#transmits} {the datas|activity data#datas} to {the health insurance|actor#insurance}. When the employee is back again, {the chief|actor#chief.3} {leads|activity#leads} {a short talk|activity data#talk} with him.
  relations:
    flow: [if > when-ill > call > notes > looks-for > if-2 > when-days > go > hand-in > scans > transmits > leads, if-2 > leads]
    uses: [notes > absence, looks-for > substitute, hand-in > attest, scans > attest.2, transmits > datas, leads > talk]
    actor performer: [call > he, notes > chief.2, looks-for > chief.2, go > employee, hand-in > employee, scans > department, transmits > department, leads > chief.3]
    actor recipient: [call > chief, go > doctor, transmits > insurance]
- id: visa-office
  marked: |
    Firstly, {the traveller|actor#traveller} {books|activity#books} {an appointment|activity data#appointment} {through internet|further specification#how-internet}. In the day of appointment {he|actor#traveller.2} {presents|activity#presents} {the passport and two photos|activity data#photos} to {the functionary|actor#functionary}. {This one|actor#functionary.2} {revises|activity#revises} {the papers|activity data#papers} and {takes|activity#takes} {the fingerprints|activity data#fingerprints}. Later {the expedient|activity data#expedient} is {analyzed|activity#analyzed} by {the consul|actor#consul}. {In case that|xor gateway#in-case-that} {exists some doubt|condition specification#when-doubt}, {the consul|actor#consul.2} {realizes|activity#realizes} {a personal interview|activity data#interview}. {If|xor gateway#if} {the result is favorable|condition specification#when-favorable}, {the visa|activity data#visa} is {sticked|activity#sticked} {in the passport|further specification#how-passport}; {on the contrary|xor gateway#on-the-contrary}, {a denial letter|activity data#letter} is {redacted|activity#redacted}. Finally {the passport|activity data#passport} is {returned|activity#returned} to {the traveller|actor#traveller.3} {by messenger|further specification#how-messenger}.
  relations:
    flow: [books > presents > revises > takes > analyzed > in-case-that > when-doubt > realizes > if > when-favorable > sticked > returned, in-case-that > if, on-the-contrary > redacted > returned]
    same gateway: [if > on-the-contrary]
    uses: [books > appointment, presents > photos, revises > papers, takes > fingerprints, analyzed > expedient, realizes > interview, sticked > visa, redacted > letter, returned > passport]
    actor performer: [books > traveller, presents > traveller.2, revises > functionary.2, takes > functionary.2, analyzed > consul, realizes > consul.2]
    actor recipient: [presents > functionary, returned > traveller.3]
    further specification: [books > how-internet, sticked > how-passport, returned > how-messenger]
- id: canteen-purchase
  marked: |
    every monday {the kitchen chef|actor#chef} {plans|activity#plans} {the menu|activity data#menu} for next week. then {he|actor#chef.2} {looks|activity#looks} {what is still in the storage|further specification#how-storage} and {writes|activity#writes} {a shopping list|activity data#list}. {the list|activity data#list.2} {goes|activity#goes} to {the manager|actor#manager}. {if|xor gateway#if} {its too expensive|condition specification#when-expensive} {the manager|actor#manager.2} {gives back|activity#gives-back} {the list|activity data#list.3} and the chef plans new, {else|xor gateway#else} {she|actor#manager.3} {orders|activity#orders} {the food|activity data#food} at {the wholesaler|actor#wholesaler}. on friday {the wholesaler|actor#wholesaler.2} {delivers|activity#delivers} and {a helper|actor#helper} {counts|activity#counts} {the boxes|activity data#boxes}
  relations:
    flow: [plans > looks > writes > goes > if > when-expensive > gives-back > plans, else > orders > delivers > counts]
    same gateway: [if > else]
    uses: [plans > menu, writes > list, goes > list.2, gives-back > list.3, orders > food, counts > boxes]
    actor performer: [plans > chef, looks > chef.2, gives-back > manager.2, orders > manager.3, delivers > wholesaler.2, counts > helper]
    actor recipient: [goes > manager, orders > wholesaler]
    further specification: [looks > how-storage]
- id: it-account-intern
  marked: |
    The process of the account creation is started from the HR. {The HR|actor#hr} {opens|activity#opens} {a ticket with the name and the starting date|activity data#ticket}. {The first level support|actor#support} {takes over|activity#takes-over} {the ticket|activity data#ticket.2} and {creates|activity#creates} {the user|activity data#user} {in the directory|further specification#how-directory}. Following, {the notebook|activity data#notebook} gets {installed|activity#installed} and {at same time|and gateway#at-same-time} {the licences|activity data#licences} get {ordered|activity#ordered}. It is important that no admin rights are given. {For the case that|xor gateway#for-the-case-that} {the new colleague works in the finance|condition specification#when-finance}, {an extra permission|activity data#permission} has to be {requested|activity#requested} from {the CFO|actor#cfo}. Once all is done, {the support|actor#support.2} {sends|activity#sends} {the password|activity data#password} to {the team leader|actor#leader} and {closes|activity#closes} {the ticket|activity data#ticket.3}.
  relations:
    flow: [opens > takes-over > creates > at-same-time > installed > for-the-case-that > when-finance > requested > sends > closes, at-same-time > ordered > for-the-case-that > sends]
    uses: [opens > ticket, takes-over > ticket.2, creates > user, installed > notebook, ordered > licences, requested > permission, sends > password, closes > ticket.3]
    actor performer: [opens > hr, takes-over > support, creates > support, sends > support.2, closes > support.2]
    actor recipient: [requested > cfo, sends > leader]
    further specification: [creates > how-directory]
- id: loan-cooperative
  marked: |
    {Member|actor#member} shall {approach|activity#approach} {the branch|actor#branch} with filled form. {Concerned officer|actor#officer} will {scrutinize|activity#scrutinize} {the same|activity data#same} and {do|activity#do} {the field verification|activity data#verification}. Thereafter {file|activity data#file} is {put up|activity#put-up} to {Branch Manager|actor#manager} {for sanction|further specification#how-sanction}. {In case|xor gateway#in-case} {amount is above two lakh|condition specification#when-lakh}, {Branch Manager|actor#manager.2} will {forward|activity#forward} {the file|activity data#file.2} to {Head Office|actor#office}, {otherwise|xor gateway#otherwise} {he|actor#manager.3} himself will {sanction|activity#sanction} {the loan|activity data#loan}. Kindly note that no agent is authorised. After sanction, {member|actor#member.2} is {intimated|activity#intimated} {telephonically|further specification#how-telephonically} and {amount|activity data#amount} is {disbursed|activity#disbursed} {to his savings account|further specification#how-account}.
  relations:
    flow: [approach > scrutinize > do > put-up > in-case > when-lakh > forward > intimated > disbursed, otherwise > sanction > intimated]
    same gateway: [in-case > otherwise]
    uses: [scrutinize > same, do > verification, put-up > file, forward > file.2, sanction > loan, disbursed > amount]
    actor performer: [approach > member, scrutinize > officer, do > officer, forward > manager.2, sanction > manager.3]
    actor recipient: [approach > branch, put-up > manager, forward > office, intimated > member.2]
    further specification: [put-up > how-sanction, intimated > how-telephonically, disbursed > how-account]
- id: hotel-laundry
  marked: |
    Our group has visited the laundry of a hotel. We found out the following process. {The room maid|actor#maid} {collects|activity#collects} {the dirty linen|activity data#linen} and {throws|activity#throws} {it|activity data#linen.2} {in the chute|further specification#how-chute}. Down in the cellar {a worker|actor#worker} is {sorting|activity#sorting} {the linen|activity data#linen.3} {after colour|further specification#how-colour}. {Pieces with strong stains|condition specification#when-stains} are {soaked|activity#soaked} before, {while|xor gateway#while} {the normal pieces|condition specification#when-pieces} {come|activity#come} directly {in the machine|further specification#how-machine}. After the washing {everything|activity data#everything} is {dried|activity#dried} and {ironed|activity#ironed}. {If|xor gateway#if} {the worker sees a hole|condition specification#when-hole}, {he|actor#worker.2} {brings|activity#brings} {the piece|activity data#piece} to {the tailor|actor#tailor}. The workers told us that the most time is lost by waiting for the elevator.
  relations:
    flow: [collects > throws > sorting > while > when-stains > soaked > dried > ironed > if > when-hole > brings, while > when-pieces > come > dried]
    uses: [collects > linen, throws > linen.2, sorting > linen.3, dried > everything, ironed > everything, brings > piece]
    actor performer: [collects > maid, throws > maid, sorting > worker, brings > worker.2]
    actor recipient: [brings > tailor]
    further specification: [throws > how-chute, sorting > how-colour, come > how-machine]
- id: driving-licence
  marked: |
    {The learner|actor#learner} {registers|activity#registers} at {a driving school|actor#school}. {He|actor#learner.2} {visits|activity#visits} {the theory lessons|activity data#lessons} and {during the same period|and gateway#during-the-same-period} {he|actor#learner.3} {takes|activity#takes} {driving hours|activity data#hours}. When the teacher thinks he is ready, {the school|actor#school.2} {announces|activity#announces} {him|activity data#him} {for the exam|further specification#how-exam}. {The examiner|actor#examiner} {evaluates|activity#evaluates} {the drive|activity data#drive}. {If|xor gateway#if} {the learner falls through|condition specification#when-through}, {he|actor#learner.4} must {pay|activity#pay} {the fee|activity data#fee} once more and the exam is repeated. {If|xor gateway#if-2} {he passes|condition specification#when-passes}, {he|actor#learner.5} {receives|activity#receives} {the licence|activity data#licence} from {the examiner|actor#examiner.2} immediately.
  relations:
    flow: [registers > during-the-same-period > visits > announces > evaluates > if > when-through > pay > evaluates, during-the-same-period > takes > announces, if-2 > when-passes > receives]
    same gateway: [if > if-2]
    uses: [visits > lessons, takes > hours, announces > him, evaluates > drive, pay > fee, receives > licence]
    actor performer: [registers > learner, visits > learner.2, takes > learner.3, announces > school.2, evaluates > examiner, pay > learner.4, receives > examiner.2]
    actor recipient: [registers > school, receives > learner.5]
    further specification: [announces > how-exam]
- id: factory-complaint
  marked: |
    When {customer complaint|activity data#complaint} is {received|activity#received}, {QA staff|actor#staff} {registers|activity#registers} {it|activity data#complaint.2} {to the database|further specification#how-database}. Next, {QA staff|actor#staff.2} {requests|activity#requests} {investigation|activity data#investigation} to {the production section|actor#section}. {The production section|actor#section.2} {finds out|activity#finds-out} {the root cause|activity data#cause} and {makes|activity#makes} {countermeasure report|activity data#report}. {Section chief|actor#chief} {confirms|activity#confirms} {the report|activity data#report.2}. {When|xor gateway#when} {the content is insufficient|condition specification#when-insufficient}, {he|actor#chief.2} {orders|activity#orders} {re-investigation|activity data#re-investigation}. {When|xor gateway#when-2} {there is no problem|condition specification#when-problem}, {he|actor#chief.3} {puts|activity#puts} {his seal|activity data#seal}. Then {sales person|actor#person} {visits|activity#visits} {the customer|actor#customer} and {explains|activity#explains} {the countermeasure|activity data#countermeasure}. Above is our current flow.
  relations:
    flow: [received > registers > requests > finds-out > makes > confirms > when > when-insufficient > orders > finds-out, when-2 > when-problem > puts > visits > explains]
    same gateway: [when > when-2]
    uses: [received > complaint, registers > complaint.2, requests > investigation, finds-out > cause, makes > report, confirms > report.2, orders > re-investigation, puts > seal, explains > countermeasure]
    actor performer: [registers > staff, requests > staff.2, finds-out > section.2, makes > section.2, confirms > chief, orders > chief.2, puts > chief.3, visits > person, explains > person]
    actor recipient: [requests > section, visits > customer]
    further specification: [registers > how-database]
- id: conference-trip
  marked: |
    Before the travel can be booked, {it|activity data#it} needs to be {allowed|activity#allowed} by {the institute director|actor#director}. For this {the researcher|actor#researcher} {fills|activity#fills} {the travel form|activity data#form}. With the allowance {the secretary|actor#secretary} {books|activity#books} {the train|activity data#train} and {reserves|activity#reserves} {a hotel|activity data#hotel}. After coming back {the researcher|actor#researcher.2} {gives|activity#gives} {all receipts|activity data#receipts} to {the secretary|actor#secretary.2}, {which|actor#secretary.3} {calculates|activity#calculates} {the sum|activity data#sum}. {Is|xor gateway#is} {a receipt missing|condition specification#when-missing}, {the researcher|actor#researcher.3} {writes|activity#writes} {a declaration|activity data#declaration} instead. {The university cash office|actor#office} {refunds|activity#refunds} {the money|activity data#money} some weeks later, sometimes also months.
  relations:
    flow: [fills > allowed > books > reserves > gives > calculates > is > when-missing > writes > refunds, is > refunds]
    uses: [allowed > it, fills > form, books > train, reserves > hotel, gives > receipts, calculates > sum, writes > declaration, refunds > money]
    actor performer: [allowed > director, fills > researcher, books > secretary, reserves > secretary, gives > researcher.2, calculates > secretary.3, writes > researcher.3, refunds > office]
    actor recipient: [gives > secretary.2]
- id: meter-move
  marked: |
    {The tenant|actor#tenant} {communicates|activity#communicates} {his moving date|activity data#date} to {the water company|actor#company}. {The customer service|actor#service} {proofs|activity#proofs} {whether open bills are existing|further specification#how-existing}. {If|xor gateway#if} {yes|condition specification#when-yes}, {a dunning letter|activity data#letter} is {printed|activity#printed}. {If|xor gateway#if-2} {no|condition specification#when-no}, {the service|actor#service.2} {sends|activity#sends} {a reading card|activity data#card} to {the tenant|actor#tenant.2}. {The tenant|actor#tenant.3} {reads off|activity#reads-off} {the counter|activity data#counter} and {sends back|activity#sends-back} {the card|activity data#card.2}. {In some cases|xor gateway#in-some-cases} the value is not logic and {a technician|actor#technician} must {control|activity#control} {the counter|activity data#counter.2} {on place|further specification#how-place}. Then {the end bill|activity data#bill} is {generated|activity#generated} by {the system|actor#system}.
  relations:
    flow: [communicates > proofs > if > when-yes > printed, if-2 > when-no > sends > reads-off > sends-back > in-some-cases > control > generated, in-some-cases > generated]
    same gateway: [if > if-2]
    uses: [communicates > date, printed > letter, sends > card, reads-off > counter, sends-back > card.2, control > counter.2, generated > bill]
    actor performer: [communicates > tenant, proofs > service, sends > service.2, reads-off > tenant.3, sends-back > tenant.3, control > technician, generated > system]
    actor recipient: [communicates > company, sends > tenant.2]
    further specification: [proofs > how-existing, control > how-place]
- id: emergency-room-essay
  marked: |
    In this assignment the emergency department of a middle-size hospital is described. After {the patient|actor#patient} {arrives|activity#arrives}, {a nurse|actor#nurse} {asks|activity#asks} {the personal informations|activity data#informations} and {measures|activity#measures} {blood pressure and temperature|activity data#temperature}. According to this values {she|actor#nurse.2} {gives|activity#gives} {a colour|activity data#colour} to {the patient|actor#patient.2}. {If|xor gateway#if} {the colour is red|condition specification#when-red}, {the doctor|actor#doctor} is {called|activity#called} at once. {If|xor gateway#if-2} {the colour is yellow or green|condition specification#when-green}, {the patient|actor#patient.3} {waits|activity#waits} {in the hall|further specification#how-hall}. {The doctor|actor#doctor.2} {makes|activity#makes} {the examination|activity data#examination} and {eventually|xor gateway#eventually} {he|actor#doctor.3} {orders|activity#orders} {a X-ray|activity data#x-ray}. Then he decides if the patient stays. {Either|xor gateway#either} {a bed|activity data#bed} is {organized|activity#organized} {or|xor gateway#or} {the patient|actor#patient.4} {gets|activity#gets} {a recipe for the pharmacy|activity data#recipe}.
  relations:
    flow: [arrives > asks > measures > gives > if > when-red > called > makes > eventually > orders > either > organized, if-2 > when-green > waits > makes, eventually > either, or > gets]
    same gateway: [if > if-2, either > or]
    uses: [asks > informations, measures > temperature, gives > colour, makes > examination, orders > x-ray, organized > bed, gets > recipe]
    actor performer: [arrives > patient, asks > nurse, measures > nurse, gives > nurse.2, waits > patient.3, makes > doctor.2, orders > doctor.3]
    actor recipient: [gives > patient.2, called > doctor, gets > patient.4]
    further specification: [waits > how-hall]
- id: print-shop
  marked: |
    A little copy shop is binding the theses of students. {The student|actor#student} {uploads|activity#uploads} {a PDF|activity data#pdf} {or|xor gateway#or} {he|actor#student.2} {comes|activity#comes} {with USB stick|further specification#how-stick}. {The worker|actor#worker} {makes|activity#makes} {a test print of first page|activity data#print}. {If|xor gateway#if} {the colours are looking bad|condition specification#when-bad}, {the settings|activity data#settings} are {changed|activity#changed} and he tries it again. {When|xor gateway#when} {it is fine|condition specification#when-fine}, {the machine|actor#machine} {prints|activity#prints} {all pages|activity data#pages}. {Meantime|and gateway#meantime} {the worker|actor#worker.2} {stamps|activity#stamps} {the title|activity data#title} {on the cover|further specification#how-cover}. As last step {both parts|activity data#parts} are {glued|activity#glued} together.
  relations:
    flow: [or > uploads > makes > if > when-bad > changed > makes, or > comes > makes, when > when-fine > meantime > prints > glued, meantime > stamps > glued]
    same gateway: [if > when]
    uses: [uploads > pdf, makes > print, changed > settings, prints > pages, stamps > title, glued > parts]
    actor performer: [uploads > student, comes > student.2, makes > worker, prints > machine, stamps > worker.2]
    further specification: [comes > how-stick, stamps > how-cover]
