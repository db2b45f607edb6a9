# Manuals, runbooks and procedures with headings, bullets and numbered steps. Invented and model-labelled.
- id: database-failover
  marked: |
    # Runbook: database failover

    Use this page when the primary is unreachable. Expect about ten minutes of downtime.

    ## Before you start
    - {Acknowledge|activity#acknowledge} {the page|activity data#page}.
    - {Post|activity#post} {a short notice|activity data#notice} {in the incident channel|further specification#how-channel}.

    ## Steps
    1. {Check|activity#check} {that the replica is less than 30 seconds behind|further specification#how-behind}.
    2. {If|xor gateway#if} {it lags further|condition specification#when-further}, {call|activity#call} {the database owner|actor#owner} and stop here.
    3. {Otherwise|xor gateway#otherwise}, {fence|activity#fence} {the old primary|activity data#primary} and {promote|activity#promote} {the replica|activity data#replica}.
    4. {Restart|activity#restart} {the application servers|activity data#servers} {one by one|further specification#how-one}. {In parallel|and gateway#in-parallel}, {the incident lead|actor#lead} {updates|activity#updates} {the status page|activity data#page.2}.
    5. {Schedule|activity#schedule} {a post-mortem|activity data#post-mortem}.

    Do not delete the old data directory.
  relations:
    flow: [acknowledge > post > check > if > when-further > call, otherwise > fence > promote > in-parallel > restart > schedule, in-parallel > updates > schedule]
    same gateway: [if > otherwise]
    uses: [acknowledge > page, post > notice, fence > primary, promote > replica, restart > servers, updates > page.2, schedule > post-mortem]
    actor performer: [updates > lead]
    actor recipient: [call > owner]
    further specification: [post > how-channel, check > how-behind, restart > how-one]
- id: specimen-sop
  marked: |
    SOP 14: Reception of tissue specimens

    1 Purpose
    This procedure ensures that every specimen can be traced to one patient.

    2 Procedure
    2.1 {The receiving technician|actor#technician} shall {compare|activity#compare} {the label|activity data#label} {with the request form|further specification#how-form}.
    2.2 {In the event of|xor gateway#in-the-event-of} {a discrepancy|condition specification#when-discrepancy}, {the specimen|activity data#specimen} shall be {quarantined|activity#quarantined} and {the sender|actor#sender} shall be {contacted|activity#contacted} {by telephone|further specification#how-telephone}.
    2.3 {An accession number|activity data#number} shall be {assigned|activity#assigned}.
    2.4 {Where|xor gateway#where} {the request is marked urgent|condition specification#when-urgent}, {the technician|actor#technician.2} shall {take|activity#take} {the specimen|activity data#specimen.2} {directly|further specification#how-directly} to {the pathologist|actor#pathologist}. {In all other cases|xor gateway#in-all-other-cases} {it|activity data#specimen.3} shall be {placed|activity#placed} {in formalin|further specification#how-formalin}.

    3 Records
    Forms are retained for eight years.
  relations:
    flow: [compare > in-the-event-of > when-discrepancy > quarantined > contacted > assigned > where > when-urgent > take, in-the-event-of > assigned, in-all-other-cases > placed]
    same gateway: [where > in-all-other-cases]
    uses: [compare > label, quarantined > specimen, assigned > number, take > specimen.2, placed > specimen.3]
    actor performer: [compare > technician, take > technician.2]
    actor recipient: [contacted > sender, take > pathologist]
    further specification: [compare > how-form, contacted > how-telephone, take > how-directly, placed > how-formalin]
- id: till-closing
  marked: |
    CLOSING THE TILL

    * {Print|activity#print} {the day report|activity data#report}
    * {Count|activity#count} {notes and coins|activity data#coins}
    * {If|xor gateway#if} {the difference is over £5|condition specification#when-5}, {ask|activity#ask} {a colleague|actor#colleague} {to recount|further specification#how-recount} and {fill in|activity#fill-in} {a variance slip|activity data#slip}
    * {Leave|activity#leave} {the float|activity data#float} {in the drawer|further specification#how-drawer}
    * {Bag|activity#bag} {the rest|activity data#rest} and {drop|activity#drop} {it|activity data#rest.2} {into the safe|further specification#how-safe}

    Never count cash in view of the street.
  relations:
    flow: [print > count > if > when-5 > ask > fill-in > leave > bag > drop, if > leave]
    uses: [print > report, count > coins, fill-in > slip, leave > float, bag > rest, drop > rest.2]
    actor recipient: [ask > colleague]
    further specification: [ask > how-recount, leave > how-drawer, drop > how-safe]
- id: leaver-checklist
  marked: |
    Offboarding

    Line manager
    1. {Forward|activity#forward} {the resignation letter|activity data#letter} to {HR|actor#hr} on the day it arrives.
    2. {Agree|activity#agree} {a handover plan|activity data#plan} with {the leaver|actor#leaver}.

    HR
    3. {Confirm|activity#confirm} {the last working day|activity data#day} {in writing|further specification#how-writing}.
    4. {If|xor gateway#if} {holiday is left over|condition specification#when-over}, {either|xor gateway#either} {schedule|activity#schedule} {the days|activity data#days} {or|xor gateway#or} {pay|activity#pay} {them|activity data#days.2} out.

    On the last day, the following happen {at the same time|and gateway#at-the-same-time}:
    - {IT|actor#it} {disables|activity#disables} {all accounts|activity data#accounts}.
    - {Reception|actor#reception} {takes back|activity#takes-back} {the badge|activity data#badge}.

    Finally, {HR|actor#hr.2} {issues|activity#issues} {a reference|activity data#reference}.
  relations:
    flow: [forward > agree > confirm > if > when-over > either > schedule > at-the-same-time > disables > issues, or > pay > at-the-same-time > takes-back > issues, if > at-the-same-time]
    same gateway: [either > or]
    uses: [forward > letter, agree > plan, confirm > day, schedule > days, pay > days.2, disables > accounts, takes-back > badge, issues > reference]
    actor performer: [disables > it, takes-back > reception, issues > hr.2]
    actor recipient: [forward > hr, agree > leaver]
    further specification: [confirm > how-writing]
- id: returns-help-page
  marked: |
    How do I return something?

    Changed your mind? No problem. {Log in|activity#log-in} {to your account|further specification#how-account} and {select|activity#select} {the item|activity data#item}. {We|actor#we} will {email|activity#email} {you|actor#you} {a prepaid label|activity data#label}. {You|actor#you.2} can {drop off|activity#drop-off} {the parcel|activity data#parcel} {at a locker|further specification#how-locker} {or|xor gateway#or} {book|activity#book} {a courier|activity data#courier}. As soon as {our warehouse|actor#warehouse} has {inspected|activity#inspected} {the item|activity data#item.2}, {we|actor#we.2} {refund|activity#refund} {the price|activity data#price} {to your original payment method|further specification#how-method}, {provided that|xor gateway#provided-that} {the tags are still attached|condition specification#when-attached}. Gift cards and earrings cannot be returned.
  relations:
    flow: [log-in > select > email > or > drop-off > inspected > provided-that > when-attached > refund, or > book > inspected]
    uses: [select > item, email > label, drop-off > parcel, book > courier, inspected > item.2, refund > price]
    actor performer: [email > we, drop-off > you.2, book > you.2, inspected > warehouse, refund > we.2]
    actor recipient: [email > you]
    further specification: [log-in > how-account, drop-off > how-locker, refund > how-method]
- id: line-changeover
  marked: |
    Work instruction 7-B, changeover of filling line 2

    Step 1 – {Run|activity#run} {the hopper|activity data#hopper} empty.
    Step 2 – {Dismantle|activity#dismantle} {the nozzles|activity data#nozzles} and {soak|activity#soak} {them|activity data#nozzles.2} {in caustic solution|further specification#how-solution}. WARNING: wear goggles.
    Step 3 – {While|and gateway#while} {the rinse programme|activity data#programme} is {running|activity#running}, {load|activity#load} {the new labels|activity data#labels}.
    Step 4 – {Swab|activity#swab} {the filler head|activity data#head} {for allergens|further specification#how-allergens}.
    Step 5 – {If|xor gateway#if} {the swab turns purple|condition specification#when-purple}, go back to step 2. {If|xor gateway#if-2} {it stays green|condition specification#when-green}, {reassemble|activity#reassemble} {the nozzles|activity data#nozzles.3}.
    Step 6 – {The quality inspector|actor#inspector} {releases|activity#releases} {the line|activity data#line}.
  relations:
    flow: [run > dismantle > soak > while > running > swab > if > when-purple > dismantle, while > load > swab, if-2 > when-green > reassemble > releases]
    same gateway: [if > if-2]
    uses: [run > hopper, dismantle > nozzles, soak > nozzles.2, running > programme, load > labels, swab > head, reassemble > nozzles.3, releases > line]
    actor performer: [releases > inspector]
    further specification: [soak > how-solution, swab > how-allergens]
- id: use-case-locker
  marked: |
    Use case: Collect parcel
    Primary actor: Recipient
    Precondition: A parcel is in the locker.

    Main scenario
    1. {Recipient|actor#recipient} {scans|activity#scans} {the pickup code|activity data#code}.
    2. {System|actor#system} {validates|activity#validates} {the code|activity data#code.2}.
    3. {System|actor#system.2} {unlocks|activity#unlocks} {the compartment|activity data#compartment}.
    4. {Recipient|actor#recipient.2} {removes|activity#removes} {the parcel|activity data#parcel}.
    5. {System|actor#system.3} {reports|activity#reports} {the collection|activity data#collection} to {the carrier|actor#carrier}.

    Extensions
    2a. {If|xor gateway#if} {the code has expired|condition specification#when-expired}, {System|actor#system.4} {displays|activity#displays} {the hotline number|activity data#number}. The use case ends.
  relations:
    flow: [scans > validates > if > unlocks > removes > reports, if > when-expired > displays]
    uses: [scans > code, validates > code.2, unlocks > compartment, removes > parcel, reports > collection, displays > number]
    actor performer: [scans > recipient, validates > system, unlocks > system.2, removes > recipient.2, reports > system.3, displays > system.4]
    actor recipient: [reports > carrier]
- id: wire-callback
  marked: |
    Payments above 50,000: call-back rule

    Fraudsters often pose as suppliers. For that reason:

    (a) {retrieve|activity#retrieve} {the customer's phone number|activity data#number} {from the master record|further specification#how-record}, never from the instruction itself;
    (b) {call|activity#call} {an authorised signatory|actor#signatory} and {read back|activity#read-back} {the amount and the beneficiary|activity data#beneficiary};
    (c) {if|xor gateway#if} {the signatory confirms|condition specification#when-confirms}, {initial|activity#initial} {the instruction|activity data#instruction} and {pass|activity#pass} {it|activity data#instruction.2} to {a second officer|actor#officer}, {who|actor#officer.2} {releases|activity#releases} {the payment|activity data#payment};
    (d) {if|xor gateway#if-2} {the signatory denies it or cannot be reached|condition specification#when-reached}, {freeze|activity#freeze} {the payment|activity data#payment.2} and {alert|activity#alert} {Financial Crime|actor#crime}.
  relations:
    flow: [retrieve > call > read-back > if > when-confirms > initial > pass > releases, if-2 > when-reached > freeze > alert]
    same gateway: [if > if-2]
    uses: [retrieve > number, read-back > beneficiary, initial > instruction, pass > instruction.2, releases > payment, freeze > payment.2]
    actor performer: [releases > officer.2]
    actor recipient: [call > signatory, pass > officer, alert > crime]
    further specification: [retrieve > how-record]
- id: grade-appeal
  marked: |
    Appealing a grade

    What you do
    {Discuss|activity#discuss} {the grade|activity data#grade} with {your tutor|actor#tutor} first. Most disagreements end there. {If|xor gateway#if} {you remain dissatisfied|condition specification#when-dissatisfied}, {submit|activity#submit} {form AP1|activity data#ap1} to {the School Office|actor#office} within ten days.

    What we do
    {The School Office|actor#office.2} {anonymises|activity#anonymises} {your script|activity data#script} and {sends|activity#sends} {it|activity data#script.2} to {a second marker|actor#marker}. {The second marker|actor#marker.2} {grades|activity#grades} {the script|activity data#script.3} {without seeing the first mark|further specification#how-mark}. {Where|xor gateway#where} {the marks differ by ten points or more|condition specification#when-more}, {the external examiner|actor#examiner} {fixes|activity#fixes} {the final grade|activity data#grade.2}; {where|xor gateway#where-2} {they are closer|condition specification#when-closer}, {the two marks|activity data#marks} are {averaged|activity#averaged}. {You|actor#you} will be {told|activity#told} {the result|activity data#result} {by e-mail|further specification#how-e-mail}. Please note that grades can go down as well as up.
  relations:
    flow: [discuss > if > when-dissatisfied > submit > anonymises > sends > grades > where > when-more > fixes > told, where-2 > when-closer > averaged > told]
    same gateway: [where > where-2]
    uses: [discuss > grade, submit > ap1, anonymises > script, sends > script.2, grades > script.3, fixes > grade.2, averaged > marks, told > result]
    actor performer: [anonymises > office.2, sends > office.2, grades > marker.2, fixes > examiner]
    actor recipient: [discuss > tutor, submit > office, sends > marker, told > you]
    further specification: [grades > how-mark, told > how-e-mail]
- id: reefer-gate
  marked: |
    **Gate-in of refrigerated containers**

    - {Read|activity#read} {the set temperature|activity data#temperature} and {compare|activity#compare} {it|activity data#temperature.2} {with the booking|further specification#how-booking}.
    - {If|xor gateway#if} {they match|condition specification#when-match}:
      - {Print|activity#print} {a yard ticket|activity data#ticket} for {the driver|actor#driver}.
      - {If|xor gateway#if-2} {the cargo is pharmaceutical|condition specification#when-pharmaceutical}, also {attach|activity#attach} {a data logger|activity data#logger}.
      - {Plug in|activity#plug-in} {the unit|activity data#unit}.
    - {Else|xor gateway#else}:
      - {Direct|activity#direct} {the truck|activity data#truck} {to the holding lane|further specification#how-lane}.
      - {Notify|activity#notify} {the shipping line|actor#line} and {await|activity#await} {instructions|activity data#instructions}.
  relations:
    flow: [read > compare > if > when-match > print > if-2 > when-pharmaceutical > attach > plug-in, if-2 > plug-in, else > direct > notify > await]
    same gateway: [if > if-2 > else]
    uses: [read > temperature, compare > temperature.2, print > ticket, attach > logger, plug-in > unit, direct > truck, await > instructions]
    actor recipient: [print > driver, notify > line]
    further specification: [compare > how-booking, direct > how-lane]
- id: downed-line-call
  marked: |
    When a caller reports a fallen power line, stay calm. {Warn|activity#warn} {the caller|actor#caller} {to keep ten metres away|further specification#how-away}, then {record|activity#record} {the nearest address|activity data#address}. Before {dispatching|activity#dispatching} {a crew|actor#crew}, {ask|activity#ask} {the control engineer|actor#engineer} {to de-energise the feeder|further specification#how-feeder}. Do not promise a restoration time. {Should|xor gateway#should} {anyone be injured|condition specification#when-injured}, {transfer|activity#transfer} {the call|activity data#call} to {the emergency services|actor#services}. Remember to {log|activity#log} {the event|activity data#event} {in the outage system|further specification#how-system} at the end.
  relations:
    flow: [warn > record > ask > dispatching > should > when-injured > transfer > log, should > log]
    uses: [record > address, transfer > call, log > event]
    actor recipient: [warn > caller, dispatching > crew, ask > engineer, transfer > services]
    further specification: [warn > how-away, ask > how-feeder, log > how-system]
- id: efiling-guide
  marked: |
    Guide for registry staff, section 5: electronic filings

    Filings appear in the queue in order of receipt. {Open|activity#open} {the oldest filing|activity data#filing} and {verify|activity#verify} {that it is signed and legible|further specification#how-legible}. {A defective filing|condition specification#when-filing} is {returned|activity#returned} to {the filer|actor#filer} {with a reason code|further specification#how-code}, {whereas|xor gateway#whereas} {a proper one|condition specification#when-one} is {entered|activity#entered} {on the docket|further specification#how-docket}. Once you have docketed it, {the system|actor#system} {automatically|further specification#how-automatically} {serves|activity#serves} {a copy|activity data#copy} on {all parties|actor#parties}. {If|xor gateway#if} {the filing asks for urgent relief|condition specification#when-relief}, {walk|activity#walk} {a printout|activity data#printout} to {the duty judge|actor#judge}. Staff may not give legal advice.
  relations:
    flow: [open > verify > whereas > when-filing > returned, whereas > when-one > entered > serves > if > when-relief > walk]
    uses: [open > filing, serves > copy, walk > printout]
    actor performer: [serves > system]
    actor recipient: [returned > filer, serves > parties, walk > judge]
    further specification: [verify > how-legible, returned > how-code, entered > how-docket, serves > how-automatically]
