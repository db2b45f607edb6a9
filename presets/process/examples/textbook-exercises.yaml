# Exercises of the kind set in courses on process modelling. Invented and model-labelled.
- id: hail-damage
  marked: |
    When {a report of hail damage|activity data#report} is {received|activity#received}, {it|activity data#report.2} is first {checked|activity#checked} {whether the field is covered by a policy|further specification#how-policy}. {If|xor gateway#if} {it is not covered|condition specification#when-covered}, {the farmer|actor#farmer} is {informed|activity#informed} {that no payment is due|activity data#due} and the process ends. {Otherwise|xor gateway#otherwise}, {the extent of the loss|activity data#extent} is {estimated|activity#estimated}. {For|xor gateway#for} {minor losses|condition specification#when-losses}, {photographs|activity data#photographs} are {requested|activity#requested} from {the farmer|actor#farmer.2}. {For|xor gateway#for-2} {major losses|condition specification#when-losses-2}, {an assessor|actor#assessor} {visits|activity#visits} {the farm|activity data#farm} and {produces|activity#produces} {a field report|activity data#report-2}. In both cases, {a loss adjuster|actor#adjuster} then {determines|activity#determines} {the compensation|activity data#compensation}. Finally, {the payment|activity data#payment} is {authorised|activity#authorised} and {a letter|activity data#letter} is {sent|activity#sent} to {the farmer|actor#farmer.3}.
  relations:
    flow: [received > checked > if > when-covered > informed, otherwise > estimated > for > when-losses > requested > determines > authorised > sent, for-2 > when-losses-2 > visits > produces > determines]
    same gateway: [if > otherwise, for > for-2]
    uses: [received > report, checked > report.2, informed > due, estimated > extent, requested > photographs, visits > farm, produces > report-2, determines > compensation, authorised > payment, sent > letter]
    actor performer: [visits > assessor, produces > assessor, determines > adjuster]
    actor recipient: [informed > farmer, requested > farmer.2, sent > farmer.3]
    further specification: [checked > how-policy]
- id: overdraft-increase
  marked: |
    {A customer|actor#customer} {applies for|activity#applies-for} {a higher overdraft|activity data#overdraft} {via the bank's website|further specification#how-website}. {The application|activity data#application} is {routed|activity#routed} to {a credit officer|actor#officer}. {The officer|actor#officer.2} {performs|activity#performs} {an affordability check|activity data#check} and, {in parallel|and gateway#in-parallel}, {the system|actor#system} {fetches|activity#fetches} {the account history|activity data#history}. Once both results are available, {the officer|actor#officer.3} {makes|activity#makes} {a decision|activity data#decision}. {If|xor gateway#if} {the decision is negative|condition specification#when-negative}, {the customer|actor#customer.2} {receives|activity#receives} {a refusal letter|activity data#letter}. {If|xor gateway#if-2} {the decision is positive|condition specification#when-positive}, {an offer|activity data#offer} is {prepared|activity#prepared} and {sent|activity#sent} to {the customer|actor#customer.3}. {The customer|actor#customer.4} may then {sign|activity#sign} {the offer|activity data#offer.2} {or|xor gateway#or} {withdraw|activity#withdraw} {the application|activity data#application.2}. In the former case, {the new limit|activity data#limit} is {activated|activity#activated}.
  relations:
    flow: [applies-for > routed > in-parallel > performs > makes > if > when-negative > receives, in-parallel > fetches > makes, if-2 > when-positive > prepared > sent > or > sign > activated, or > withdraw]
    same gateway: [if > if-2]
    uses: [applies-for > overdraft, routed > application, performs > check, fetches > history, makes > decision, receives > letter, prepared > offer, sent > offer, sign > offer.2, withdraw > application.2, activated > limit]
    actor performer: [applies-for > customer, performs > officer.2, fetches > system, makes > officer.3, sign > customer.4, withdraw > customer.4]
    actor recipient: [routed > officer, receives > customer.2, sent > customer.3]
    further specification: [applies-for > how-website]
- id: gym-arrears
  marked: |
    {The club's billing system|actor#system} {detects|activity#detects} {a failed debit|activity data#debit}. {A first reminder|activity data#reminder} is {sent|activity#sent} to {the member|actor#member}. {If|xor gateway#if} {the member pays within ten days|condition specification#when-days}, {the payment|activity data#payment} is {booked|activity#booked} and nothing more happens. {If|xor gateway#if-2} {no payment arrives|condition specification#when-arrives}, {the access card|activity data#card} is {disabled|activity#disabled} and {a second reminder|activity data#reminder-2} is {sent|activity#sent-2} {by registered mail|further specification#how-mail}. {In case|xor gateway#in-case} {the debt is still open after another month|condition specification#when-month}, {the club manager|actor#manager} {hands|activity#hands} {the case|activity data#case} to {a collection agency|actor#agency}, {unless|xor gateway#unless} {the amount is below 20 euros|condition specification#when-euros}, in which case {it|activity data#it} is {written off|activity#written-off}.
  relations:
    flow: [detects > sent > if > when-days > booked, if-2 > when-arrives > disabled > sent-2 > in-case > when-month > hands, unless > when-euros > written-off]
    same gateway: [if > if-2, in-case > unless]
    uses: [detects > debit, sent > reminder, booked > payment, disabled > card, sent-2 > reminder-2, hands > case, written-off > it]
    actor performer: [detects > system, hands > manager]
    actor recipient: [sent > member, hands > agency]
    further specification: [sent-2 > how-mail]
- id: journal-review
  marked: |
    Once {a manuscript|activity data#manuscript} has been {submitted|activity#submitted}, {the managing editor|actor#editor} {runs|activity#runs} {a plagiarism scan|activity data#scan}. {Manuscripts with a high overlap|condition specification#when-overlap} are {rejected|activity#rejected} straight away, {whereas|xor gateway#whereas} {all others|condition specification#when-others} are {assigned|activity#assigned} to {an associate editor|actor#editor-2}. {The associate editor|actor#editor-2.2} {invites|activity#invites} {two reviewers|actor#reviewers} and {waits for|activity#waits-for} {their reports|activity data#reports}. {If|xor gateway#if} {a reviewer does not answer in time|condition specification#when-time}, {a replacement|actor#replacement} is {invited|activity#invited}. As soon as two reports are in, {the associate editor|actor#editor-2.3} {formulates|activity#formulates} {a recommendation|activity data#recommendation}. {The editor-in-chief|actor#editor-in-chief} {either|xor gateway#either} {accepts|activity#accepts} {the paper|activity data#manuscript.2} {or|xor gateway#or} {returns|activity#returns} {it|activity data#manuscript.3} to {the authors|actor#authors} {for revision|further specification#how-revision}.
  relations:
    flow: [submitted > runs > whereas > when-overlap > rejected, whereas > when-others > assigned > invites > waits-for > if > when-time > invited > waits-for, if > formulates > either > accepts, or > returns]
    same gateway: [either > or]
    uses: [submitted > manuscript, runs > scan, waits-for > reports, formulates > recommendation, accepts > manuscript.2, returns > manuscript.3]
    actor performer: [runs > editor, invites > editor-2.2, waits-for > editor-2.2, formulates > editor-2.3, accepts > editor-in-chief, returns > editor-in-chief]
    actor recipient: [assigned > editor-2, invites > reviewers, invited > replacement, returns > authors]
    further specification: [returns > how-revision]
- id: building-consent
  marked: |
    The process for a carport permit is started by the owner of the plot. {The owner|actor#owner} {hands in|activity#hands-in} {the drawings|activity data#drawings} {at the counter|further specification#how-counter}. {A planning technician|actor#technician} {registers|activity#registers} {the case|activity data#case} and {collects|activity#collects} {the fee|activity data#fee}. Then, {simultaneously|and gateway#simultaneously}, {the neighbours|actor#neighbours} are {notified|activity#notified} and {the drawings|activity data#drawings.2} are {assessed|activity#assessed} {against the zoning plan|further specification#how-plan}. {If|xor gateway#if} {an objection is raised|condition specification#when-raised}, {a mediator|actor#mediator} {organises|activity#organises} {a meeting|activity data#meeting}. {If|xor gateway#if-2} {the parties fail to agree|condition specification#when-agree}, {the case|activity data#case.2} is {referred|activity#referred} to {the planning committee|actor#committee}. In any case, {the head of planning|actor#head} {signs|activity#signs} {the decision|activity data#decision} and {a secretary|actor#secretary} {mails|activity#mails} {it|activity data#decision.2} to {the owner|actor#owner.2}.
  relations:
    flow: [hands-in > registers > collects > simultaneously > notified > if > when-raised > organises > if-2 > when-agree > referred > signs > mails, simultaneously > assessed > if > signs, if-2 > signs]
    uses: [hands-in > drawings, registers > case, collects > fee, assessed > drawings.2, organises > meeting, referred > case.2, signs > decision, mails > decision.2]
    actor performer: [hands-in > owner, registers > technician, collects > technician, organises > mediator, signs > head, mails > secretary]
    actor recipient: [notified > neighbours, referred > committee, mails > owner.2]
    further specification: [hands-in > how-counter, assessed > how-plan]
- id: pizza-van
  marked: |
    {A guest|actor#guest} {orders|activity#orders} {a flatbread|activity data#flatbread} at the van. {The vendor|actor#vendor} {takes|activity#takes} {the money|activity data#money} and {shouts|activity#shouts} {the order|activity data#order} to {the cook|actor#cook}. {While|and gateway#while} {the cook|actor#cook.2} {bakes|activity#bakes} {the flatbread|activity data#flatbread.2}, {the vendor|actor#vendor.2} {pours|activity#pours} {the drink|activity data#drink}. Then {he|actor#vendor.3} {calls|activity#calls} {the guest|actor#guest.2}, {who|actor#guest.3} {picks up|activity#picks-up} {the meal|activity data#meal}.
  relations:
    flow: [orders > takes > shouts > while > bakes > calls > picks-up, while > pours > calls]
    uses: [orders > flatbread, takes > money, shouts > order, bakes > flatbread.2, pours > drink, picks-up > meal]
    actor performer: [orders > guest, takes > vendor, bakes > cook.2, pours > vendor.2, calls > vendor.3, picks-up > guest.3]
    actor recipient: [shouts > cook, calls > guest.2]
- id: supplier-invoice
  marked: |
    {Incoming invoices|activity data#invoices} are {scanned|activity#scanned} and {indexed|activity#indexed} by {the post room|actor#room}. {An accounts payable clerk|actor#clerk} {matches|activity#matches} {each invoice|activity data#invoice} {with the delivery note|further specification#how-note}. Three situations can occur. {If|xor gateway#if} {the two documents agree|condition specification#when-agree}, {the invoice|activity data#invoice.2} is {posted|activity#posted}. {If|xor gateway#if-2} {the difference is at most 3%|condition specification#when-3}, {the cost centre owner|actor#owner} must {approve|activity#approve} {the deviation|activity data#deviation} before posting. {If|xor gateway#if-3} {the difference is larger|condition specification#when-larger}, {the clerk|actor#clerk.2} {blocks|activity#blocks} {the invoice|activity data#invoice.3} and {calls|activity#calls} {the vendor|actor#vendor} {to clarify the matter|further specification#how-matter}. {The vendor|actor#vendor.2} then {issues|activity#issues} {a corrected invoice|activity data#invoice-2}, and the process starts from the beginning. {Posted invoices|activity data#invoices-2} are {paid|activity#paid} on the following Thursday.
  relations:
    flow: [scanned > indexed > matches > if > when-agree > posted > paid, if-2 > when-3 > approve > posted, if-3 > when-larger > blocks > calls > issues > scanned]
    same gateway: [if > if-2 > if-3]
    uses: [scanned > invoices, indexed > invoices, matches > invoice, posted > invoice.2, approve > deviation, blocks > invoice.3, issues > invoice-2, paid > invoices-2]
    actor performer: [scanned > room, indexed > room, matches > clerk, approve > owner, blocks > clerk.2, calls > clerk.2, issues > vendor.2]
    actor recipient: [calls > vendor]
    further specification: [matches > how-note, calls > how-matter]
- id: day-surgery
  marked: |
    Before {a patient|actor#patient} is {called in|activity#called-in} {for day surgery|further specification#how-surgery}, several things have to happen. First of all, {the general practitioner|actor#practitioner} {faxes|activity#faxes} {a referral|activity data#referral} to {the clinic|actor#clinic}. {A surgeon|actor#surgeon} {triages|activity#triages} {the referral|activity data#referral.2}, after which {a booking clerk|actor#clerk} {allocates|activity#allocates} {a theatre slot|activity data#slot}. On the day, {the anaesthetist|actor#anaesthetist} {examines|activity#examines} {the patient|activity data#patient-2}. {If|xor gateway#if} {the patient has a fever or has eaten|condition specification#when-eaten}, {the operation|activity data#operation} is {cancelled|activity#cancelled} and a new slot must be found. {If not|xor gateway#if-not}, {the operation|activity data#operation.2} is {carried out|activity#carried-out}. {The patient|activity data#patient-2.2} is {monitored|activity#monitored} {in the recovery room|further specification#how-room} until the evening.
  relations:
    flow: [faxes > triages > allocates > called-in > examines > if > when-eaten > cancelled > allocates, if-not > carried-out > monitored]
    same gateway: [if > if-not]
    uses: [faxes > referral, triages > referral.2, allocates > slot, examines > patient-2, cancelled > operation, carried-out > operation.2, monitored > patient-2.2]
    actor performer: [faxes > practitioner, triages > surgeon, allocates > clerk, examines > anaesthetist]
    actor recipient: [called-in > patient, faxes > clinic]
    further specification: [called-in > how-surgery, monitored > how-room]
- id: warranty-return
  marked: |
    Exercise 4.2. A manufacturer of coffee grinders treats returns like this: after {the parcel|activity data#parcel} has been {unpacked|activity#unpacked}, {a technician|actor#technician} {diagnoses|activity#diagnoses} {the fault|activity data#fault}. {If|xor gateway#if} {the warranty is still valid|condition specification#when-valid}, {the grinder|activity data#grinder} is {repaired|activity#repaired} {free of charge|further specification#how-charge}. {If|xor gateway#if-2} {the warranty has expired|condition specification#when-expired}, {a cost estimate|activity data#estimate} is {sent|activity#sent} to {the owner|actor#owner}. {If|xor gateway#if-3} {the owner agrees to the estimate|condition specification#when-estimate}, the repair goes ahead as above, {otherwise|xor gateway#otherwise} {the grinder|activity data#grinder.2} is {scrapped|activity#scrapped}. After each repair, {the motor|activity data#motor} is {tested|activity#tested} and {the burrs|activity data#burrs} are {calibrated|activity#calibrated}, {in any order|and gateway#in-any-order}. Lastly {the grinder|activity data#grinder.3} is {shipped back|activity#shipped-back}. Draw the diagram and mark all decision points.
  relations:
    flow: [unpacked > diagnoses > if > when-valid > repaired > in-any-order > tested > shipped-back, in-any-order > calibrated > shipped-back, if-2 > when-expired > sent > if-3 > when-estimate > repaired, otherwise > scrapped]
    same gateway: [if > if-2, if-3 > otherwise]
    uses: [unpacked > parcel, diagnoses > fault, repaired > grinder, sent > estimate, scrapped > grinder.2, tested > motor, calibrated > burrs, shipped-back > grinder.3]
    actor performer: [diagnoses > technician]
    actor recipient: [sent > owner]
    further specification: [repaired > how-charge]
- id: car-lease-return
  marked: |
    At the end of a lease, {the lessee|actor#lessee} {brings back|activity#brings-back} {the vehicle|activity data#vehicle}. {An appraiser|actor#appraiser} {reads|activity#reads} {the odometer|activity data#odometer} and {documents|activity#documents} {all scratches and dents|activity data#dents}. Depending on the findings, one or more of the following is done. {If|xor gateway#if} {the agreed mileage was exceeded|condition specification#when-exceeded}, {a surcharge|activity data#surcharge} is {calculated|activity#calculated}. {If|xor gateway#if-2} {there is damage|condition specification#when-damage}, {a repair quote|activity data#quote} is {obtained|activity#obtained} from {a body shop|actor#shop}. Subsequently {the leasing company|actor#company} {sends|activity#sends} {the final account|activity data#account} to {the lessee|actor#lessee.2}. {Concurrently|and gateway#concurrently}, {the car|activity data#car} is {cleaned|activity#cleaned} and {entered|activity#entered} {for auction|further specification#how-auction}. The process instance is then finished.
  relations:
    flow: [brings-back > reads > documents > if > when-exceeded > calculated > if-2 > when-damage > obtained > concurrently > sends, if > if-2 > concurrently > cleaned > entered]
    uses: [brings-back > vehicle, reads > odometer, documents > dents, calculated > surcharge, obtained > quote, sends > account, cleaned > car, entered > car]
    actor performer: [brings-back > lessee, reads > appraiser, documents > appraiser, sends > company]
    actor recipient: [obtained > shop, sends > lessee.2]
    further specification: [entered > how-auction]
- id: mortgage-valuation
  marked: |
    {A loan processor|actor#processor} {orders|activity#orders} {a valuation of the property|activity data#valuation} once {the borrower|actor#borrower} has {paid|activity#paid} {the application fee|activity data#fee}. {The valuer|actor#valuer} {uploads|activity#uploads} {a report|activity data#report} within five days. {An underwriter|actor#underwriter} then {assesses|activity#assesses} {the risk|activity data#risk}, taking into account the report and the borrower's income. {Should|xor gateway#should} {the risk be too high|condition specification#when-high}, {the underwriter|actor#underwriter.2} {declines|activity#declines} {the loan|activity data#loan}. {Should|xor gateway#should-2} {it be acceptable|condition specification#when-acceptable}, {the processor|actor#processor.2} {assembles|activity#assembles} {the contract pack|activity data#pack} and {couriers|activity#couriers} {it|activity data#pack.2} to {the borrower|actor#borrower.2}. {If|xor gateway#if} {the signed pack is not back after a fortnight|condition specification#when-fortnight}, {the offer|activity data#offer} is {cancelled|activity#cancelled}. {Else|xor gateway#else} {the funds|activity data#funds} are {released|activity#released} to {the notary|actor#notary}.
  relations:
    flow: [paid > orders > uploads > assesses > should > when-high > declines, should-2 > when-acceptable > assembles > couriers > if > when-fortnight > cancelled, else > released]
    same gateway: [should > should-2, if > else]
    uses: [orders > valuation, paid > fee, uploads > report, assesses > risk, declines > loan, assembles > pack, couriers > pack.2, cancelled > offer, released > funds]
    actor performer: [orders > processor, paid > borrower, uploads > valuer, assesses > underwriter, declines > underwriter.2, assembles > processor.2, couriers > processor.2]
    actor recipient: [couriers > borrower.2, released > notary]
- id: name-change
  marked: |
    Consider the following process at a district court. {A Petition for Change of Name|activity data#petition} is {lodged|activity#lodged} by {a citizen|actor#citizen}. {The Registry Clerk|actor#clerk} {allocates|activity#allocates} {a Case Number|activity data#number}. Two enquiries are then made {independently of each other|and gateway#independently-of-each-other}: {the Debtors' Index|activity data#index} is {searched|activity#searched}, and {a Certificate of Conduct|activity data#certificate} is {requested|activity#requested} from {the Police|actor#police}. {If|xor gateway#if} {either enquiry turns something up|condition specification#when-up}, {the Petition|activity data#petition.2} is {referred|activity#referred} to {a Judge|actor#judge}, {who|actor#judge.2} {hears|activity#hears} {the citizen|actor#citizen.2} {in chambers|further specification#how-chambers}. {The Order|activity data#order} is subsequently {drawn up|activity#drawn-up} and {advertised|activity#advertised} {in the gazette|further specification#how-gazette}.
  relations:
    flow: [lodged > allocates > independently-of-each-other > searched > if > when-up > referred > hears > drawn-up > advertised, independently-of-each-other > requested > if > drawn-up]
    uses: [lodged > petition, allocates > number, searched > index, requested > certificate, referred > petition.2, drawn-up > order, advertised > order]
    actor performer: [lodged > citizen, allocates > clerk, hears > judge.2]
    actor recipient: [requested > police, referred > judge, hears > citizen.2]
    further specification: [hears > how-chambers, advertised > how-gazette]
- id: flooded-cellar
  marked: |
    {A policyholder|actor#policyholder} {phones|activity#phones} {the insurer's hotline|actor#hotline} {to report a flooded cellar|further specification#how-cellar}. {A drying firm|actor#firm} is {engaged|activity#engaged} even before {the cover|activity data#cover} has been {confirmed|activity#confirmed}, since delay makes the damage worse. {The firm|actor#firm.2} {installs|activity#installs} {dehumidifiers|activity data#dehumidifiers} and {measures|activity#measures} {the moisture|activity data#moisture} every third day. {As long as|xor gateway#as-long-as} {the walls are damp|condition specification#when-damp}, the measurement is repeated. {Otherwise|xor gateway#otherwise} {a Drying Protocol|activity data#protocol} is {handed|activity#handed} to {the case handler|actor#handler}, {who|actor#handler.2} seeks to {recover|activity#recover} {the costs|activity data#costs} from whoever caused the leak.
  relations:
    flow: [phones > engaged > confirmed > installs > measures > as-long-as > when-damp > measures, otherwise > handed > recover]
    same gateway: [as-long-as > otherwise]
    uses: [confirmed > cover, installs > dehumidifiers, measures > moisture, handed > protocol, recover > costs]
    actor performer: [phones > policyholder, installs > firm.2, measures > firm.2, recover > handler.2]
    actor recipient: [phones > hotline, engaged > firm, handed > handler]
    further specification: [phones > how-cellar]
- id: lab-booking
  marked: |
    A university rents out its electron microscope. {Internal users|condition specification#when-users} simply {reserve|activity#reserve} {a slot|activity data#slot} {in the shared calendar|further specification#how-calendar}, {whereas|xor gateway#whereas} {external users|condition specification#when-users-2} must first {sign|activity#sign} {a liability waiver|activity data#waiver}. {The lab manager|actor#manager} {looks at|activity#looks-at} {the sample description|activity data#description} on the day before. {In case of|xor gateway#in-case-of} {hazardous material|condition specification#when-material}, {the safety officer|actor#officer} is {consulted|activity#consulted}. After {the session|activity data#session} has been {held|activity#held}, {the images|activity data#images} are {copied|activity#copied} {to a download area|further specification#how-area} and {the hours|activity data#hours} are {charged|activity#charged} to {the user's department|actor#department}.
  relations:
    flow: [whereas > when-users > reserve > looks-at > in-case-of > when-material > consulted > held > copied > charged, whereas > when-users-2 > sign > reserve, in-case-of > held]
    uses: [reserve > slot, sign > waiver, looks-at > description, held > session, copied > images, charged > hours]
    actor performer: [looks-at > manager]
    actor recipient: [consulted > officer, charged > department]
    further specification: [reserve > how-calendar, copied > how-area]
- id: seed-catalogue
  marked: |
    Model the following scenario. Each autumn, {the Trial Garden|actor#garden} {reports|activity#reports} {the germination rates of all varieties|activity data#rates} to {the Product Committee|actor#committee}. {Varieties below 70%|condition specification#when-70} are {delisted|activity#delisted}. {For|xor gateway#for} {the remaining ones|condition specification#when-ones}, {the Pricing Analyst|actor#analyst} {sets|activity#sets} {a packet price|activity data#price} {while|and gateway#while} {the Copywriter|actor#copywriter} {revises|activity#revises} {the growing tips|activity data#tips}. {The catalogue|activity data#catalogue} is {typeset|activity#typeset} as soon as both have finished. {A dummy|activity data#dummy} is {shown|activity#shown} to {the owners|actor#owners}, {who|actor#owners.2} {either|xor gateway#either} {release|activity#release} {it|activity data#dummy.2} {or|xor gateway#or} {demand|activity#demand} {changes|activity data#changes}.
  relations:
    flow: [reports > for > when-70 > delisted, for > when-ones > while > sets > typeset > shown > either > release, while > revises > typeset, or > demand > typeset]
    same gateway: [either > or]
    uses: [reports > rates, sets > price, revises > tips, typeset > catalogue, shown > dummy, release > dummy.2, demand > changes]
    actor performer: [reports > garden, sets > analyst, revises > copywriter, release > owners.2, demand > owners.2]
    actor recipient: [reports > committee, shown > owners]
- id: towed-car
  marked: |
    After {an illegally parked car|activity data#car} has been {photographed|activity#photographed} by {a warden|actor#warden}, {it|activity data#car.2} is {towed|activity#towed} {to the pound|further specification#how-pound}. {The keeper's address|activity data#address} is {looked up|activity#looked-up} and {a Notice of Removal|activity data#notice} is {served|activity#served} on {the keeper|actor#keeper}. One of three things can happen next. {The keeper|actor#keeper.2} {pays|activity#pays} {the release fee|activity data#fee}, {he|actor#keeper.3} {contests|activity#contests} {the removal|activity data#removal}, {or|xor gateway#or} nothing is heard from him. {If|xor gateway#if} {the car is unclaimed after six weeks|condition specification#when-weeks}, {it|activity data#car.3} is {valued|activity#valued}. {If|xor gateway#if-2} {it is worth more than the fees|condition specification#when-fees}, {it|activity data#car.4} is {sold|activity#sold}; {if not|xor gateway#if-not}, {it|activity data#car.5} is {crushed|activity#crushed}.
  relations:
    flow: [photographed > towed > looked-up > served > or > pays, or > contests, if > when-weeks > valued > if-2 > when-fees > sold, if-not > crushed]
    same gateway: [or > if, if-2 > if-not]
    uses: [photographed > car, towed > car.2, looked-up > address, served > notice, pays > fee, contests > removal, valued > car.3, sold > car.4, crushed > car.5]
    actor performer: [photographed > warden, pays > keeper.2, contests > keeper.3]
    actor recipient: [served > keeper]
    further specification: [towed > how-pound]
- id: wage-garnishment
  marked: |
    When {a garnishment order|activity data#order} {reaches|activity#reaches} {the payroll office|actor#office}, {a payroll specialist|actor#specialist} {establishes|activity#establishes} {whether the debtor is still employed|further specification#how-employed}. {If|xor gateway#if} {the debtor has left|condition specification#when-left}, {the court|actor#court} is {advised|activity#advised} accordingly and the process finishes. {If|xor gateway#if-2} {the debtor is on the payroll|condition specification#when-payroll}, {the attachable amount|activity data#amount} is {worked out|activity#worked-out}. {This amount|activity data#amount.2} is {verified|activity#verified} by {the head of payroll|actor#head}. Each month {it|activity data#amount.3} is then {withheld|activity#withheld} and {remitted|activity#remitted} to {the creditor|actor#creditor}, until the debt is cleared.
  relations:
    flow: [reaches > establishes > if > when-left > advised, if-2 > when-payroll > worked-out > verified > withheld > remitted]
    same gateway: [if > if-2]
    uses: [reaches > order, worked-out > amount, verified > amount.2, withheld > amount.3, remitted > amount.3]
    actor performer: [establishes > specialist, verified > head]
    actor recipient: [reaches > office, advised > court, remitted > creditor]
    further specification: [establishes > how-employed]
