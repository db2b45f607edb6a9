# First-person accounts, as given in interviews and workshops. Invented and model-labelled.
- id: goods-in-clerk
  marked: |
    I've been at goods-in for nine years now. So, a lorry turns up, and the first thing is {I|actor#i} {take|activity#take} {the delivery note|activity data#note} off the driver. {I|actor#i.2} {look for|activity#look-for} {the order number|activity data#number} {in the system|further specification#how-system}. {If|xor gateway#if} {I can't find it|condition specification#when-it}, {I|actor#i.3} {ring|activity#ring} {purchasing|actor#purchasing}, because without a number nothing comes off that lorry. Then {the lads|actor#lads} {unload|activity#unload} {the pallets|activity data#pallets} and {I|actor#i.4} {count|activity#count} {them|activity data#pallets.2}. {If|xor gateway#if-2} {anything's crushed|condition specification#when-crushed}, {I|actor#i.5} {take|activity#take-2} {a photo|activity data#photo} and {note|activity#note-2} {the damage|activity data#damage} {on the driver's copy|further specification#how-copy}. {I|actor#i.6} then {pass|activity#pass} {the paperwork|activity data#paperwork} to {Marit in accounts|actor#marit}. What she does with it I honestly couldn't tell you.
  relations:
    flow: [take > look-for > if > when-it > ring > unload > count > if-2 > when-crushed > take-2 > note-2 > pass, if > unload, if-2 > pass]
    uses: [take > note, look-for > number, unload > pallets, count > pallets.2, take-2 > photo, note-2 > damage, pass > paperwork]
    actor performer: [take > i, look-for > i.2, ring > i.3, unload > lads, count > i.4, take-2 > i.5, note-2 > i.5, pass > i.6]
    actor recipient: [ring > purchasing, pass > marit]
    further specification: [look-for > how-system, note-2 > how-copy]
- id: payroll-officer
  marked: |
    I work in payroll. Around the twentieth {I|actor#i} {receive|activity#receive} {the timesheets|activity data#timesheets} from {the shift supervisors|actor#supervisors}. Well, from most of them. {I|actor#i.2} {go through|activity#go-through} {them|activity data#timesheets.2} {line by line|further specification#how-line}. {Sometimes|xor gateway#sometimes} {I|actor#i.3} have to {chase|activity#chase} {a missing signature|activity data#signature}, {otherwise|xor gateway#otherwise} {I|actor#i.4} {key in|activity#key-in} {the hours|activity data#hours} right away. Once everything is in, {I|actor#i.5} {start|activity#start} {the trial run|activity data#run}, and {while|and gateway#while} {the software|actor#software} is {calculating|activity#calculating} {I|actor#i.6} {prepare|activity#prepare} {the tax filing|activity data#filing}. {My boss|actor#boss} {signs off|activity#signs-off} {the totals|activity data#totals}. After that {I|actor#i.7} {upload|activity#upload} {the payment file|activity data#file} to {the bank|actor#bank}. People only notice us when it goes wrong.
  relations:
    flow: [receive > go-through > sometimes > chase > key-in > start > while > calculating > signs-off > upload, otherwise > key-in, while > prepare > signs-off]
    same gateway: [sometimes > otherwise]
    uses: [receive > timesheets, go-through > timesheets.2, chase > signature, key-in > hours, start > run, prepare > filing, signs-off > totals, upload > file]
    actor performer: [receive > supervisors, go-through > i.2, chase > i.3, key-in > i.4, start > i.5, calculating > software, prepare > i.6, signs-off > boss, upload > i.7]
    actor recipient: [receive > i, upload > bank]
    further specification: [go-through > how-line]
- id: personnel-file
  marked: |
    I am a case officer in the personnel office. When {a colleague|actor#colleague} {announces|activity#announces} {her pregnancy|activity data#pregnancy}, {I|actor#i} {request|activity#request} {a certificate with the due date|activity data#certificate}. As soon as I have it, {I|actor#i.2} {calculate|activity#calculate} {the protection period|activity data#period} and {inform|activity#inform} {her superior|actor#superior} {about the dates|activity data#dates}. {He|actor#superior.2} has to {assess|activity#assess} {the workplace|activity data#workplace}. {In certain cases|xor gateway#in-certain-cases} {I|actor#i.3} must {find|activity#find} {a different post|activity data#post} for her, for instance in the laboratories. Then {I|actor#i.4} {report|activity#report} {the case|activity data#case} to {the labour inspectorate|actor#inspectorate}. Questions about parental allowance come up a lot, too, but we are not allowed to advise on that.
  relations:
    flow: [announces > request > calculate > inform > assess > in-certain-cases > find > report, in-certain-cases > report]
    uses: [announces > pregnancy, request > certificate, calculate > period, inform > dates, assess > workplace, find > post, report > case]
    actor performer: [announces > colleague, request > i, calculate > i.2, inform > i.2, assess > superior.2, find > i.3, report > i.4]
    actor recipient: [inform > superior, report > inspectorate]
- id: foundry-owner
  marked: |
    We're a jobbing foundry, forty people. Whenever {we|actor#we} {get|activity#get} {a drawing|activity data#drawing} from {a customer|actor#customer}, {one of my estimators|actor#one} {works out|activity#works-out} {the weight and the number of cores|activity data#number}. He has a feel for it that no software has. {I|actor#i} {add|activity#add} {our margin|activity data#margin} and {send off|activity#send-off} {the quote|activity data#quote}. About one in three comes back as an order. {If|xor gateway#if} {it does|condition specification#when-does}, {the pattern shop|actor#shop} {mills|activity#mills} {a pattern|activity data#pattern}, and {at the same time|and gateway#at-the-same-time} {my wife|actor#wife} {buys|activity#buys} {the alloy|activity data#alloy}, since prices change daily. {We|actor#we.2} {pour|activity#pour} {the casting|activity data#casting} on a Tuesday or a Friday. When it has cooled down, {it|activity data#casting.2} has to be {fettled|activity#fettled} {by hand|further specification#how-hand} and {X-rayed|activity#x-rayed}. {If|xor gateway#if-2} {there's a cavity|condition specification#when-cavity}, {we|actor#we.3} {melt down|activity#melt-down} {the piece|activity data#piece} and start again, which hurts. {If not|xor gateway#if-not}, {it|activity data#piece.2} {goes|activity#goes} to {the customer|actor#customer.2} {with a test certificate|further specification#how-certificate}.
  relations:
    flow: [get > works-out > add > send-off > if > when-does > at-the-same-time > mills > pour > fettled > x-rayed > if-2 > when-cavity > melt-down > pour, at-the-same-time > buys > pour, if-not > goes]
    same gateway: [if-2 > if-not]
    uses: [get > drawing, works-out > number, add > margin, send-off > quote, mills > pattern, buys > alloy, pour > casting, fettled > casting.2, x-rayed > casting.2, melt-down > piece, goes > piece.2]
    actor performer: [get > customer, works-out > one, add > i, send-off > i, mills > shop, buys > wife, pour > we.2, melt-down > we.3]
    actor recipient: [get > we, goes > customer.2]
    further specification: [fettled > how-hand, goes > how-certificate]
- id: service-desk-agent
  marked: |
    Q: What happens when someone calls?
    A: {I|actor#i} {open|activity#open} {a ticket|activity data#ticket}, always, even for the silly things. Then {I|actor#i.2} {ask|activity#ask} {them|actor#them} for {their asset number|activity data#number} and {I|actor#i.3} try to {reproduce|activity#reproduce} {the problem|activity data#problem} {over a remote session|further specification#how-session}.
    Q: And if you can't fix it?
    A: {If|xor gateway#if} {I'm stuck after fifteen minutes|condition specification#when-minutes}, {I|actor#i.4} {escalate|activity#escalate} {it|activity data#ticket.2} to {second line|actor#line}. {They|actor#line.2} {solve|activity#solve} {it|activity data#problem.2} and {write|activity#write} {the solution|activity data#solution} {into the ticket|further specification#how-ticket}. {Otherwise|xor gateway#otherwise} {I|actor#i.5} just {apply|activity#apply} {the fix|activity data#fix} myself. Either way {I|actor#i.6} {call back|activity#call-back} {the user|actor#them.2} before {I|actor#i.7} {close|activity#close} {the ticket|activity data#ticket.3}.
  relations:
    flow: [open > ask > reproduce > if > when-minutes > escalate > solve > write > call-back > close, otherwise > apply > call-back]
    same gateway: [if > otherwise]
    uses: [open > ticket, ask > number, reproduce > problem, escalate > ticket.2, solve > problem.2, write > solution, apply > fix, close > ticket.3]
    actor performer: [open > i, ask > i.2, reproduce > i.3, escalate > i.4, solve > line.2, write > line.2, apply > i.5, call-back > i.6, close > i.7]
    actor recipient: [ask > them, escalate > line, call-back > them.2]
    further specification: [reproduce > how-session, write > how-ticket]
- id: ward-sister
  marked: |
    On nights it's mostly me and one healthcare assistant. When {the emergency department|actor#department} {phones up|activity#phones-up} with an admission, {I|actor#i} {check|activity#check} {which beds are free|further specification#how-free}. {If|xor gateway#if} {the patient is infectious|condition specification#when-infectious} {I|actor#i.2} need to {clear|activity#clear} {a side room|activity data#room}, which is never popular at three in the morning. {The porter|actor#porter} {brings|activity#brings} {the patient|activity data#patient}. {I|actor#i.3} {do|activity#do} {the observations|activity data#observations}, and {meanwhile|and gateway#meanwhile} {the assistant|actor#assistant} {lists|activity#lists} {the valuables|activity data#valuables}. Then {I|actor#i.4} {bleep|activity#bleep} {the junior doctor|actor#doctor}, {who|actor#doctor.2} {writes up|activity#writes-up} {the drug chart|activity data#chart}. We don't give anything until that's done.
  relations:
    flow: [phones-up > check > if > when-infectious > clear > brings > meanwhile > do > bleep > writes-up, if > brings, meanwhile > lists > bleep]
    uses: [clear > room, brings > patient, do > observations, lists > valuables, writes-up > chart]
    actor performer: [phones-up > department, check > i, clear > i.2, brings > porter, do > i.3, lists > assistant, bleep > i.4, writes-up > doctor.2]
    actor recipient: [bleep > doctor]
    further specification: [check > how-free]
- id: motor-claims-handler
  marked: |
    My part starts once {the garage|actor#garage} has {sent in|activity#sent-in} {its estimate|activity data#estimate}. {I|actor#i} {compare|activity#compare} {it|activity data#estimate.2} {with the book value of the car|further specification#how-car}. {If|xor gateway#if} {the repair is cheaper|condition specification#when-cheaper}, {I|actor#i.2} {give|activity#give} {the garage|actor#garage.2} {the go-ahead|activity data#go-ahead}, and later {I|actor#i.3} {settle|activity#settle} {their invoice|activity data#invoice}. {If|xor gateway#if-2} {it's a write-off|condition specification#when-write-off}, it gets more emotional. {I|actor#i.4} {phone|activity#phone} {the customer|actor#customer} and {make|activity#make} {an offer|activity data#offer}. {They|actor#customer.2} {accept|activity#accept} {it|activity data#offer.2} {or|xor gateway#or} {send|activity#send} {me|actor#i.5} {adverts for similar cars|activity data#adverts}, and then I make a new offer. When we've agreed, {I|actor#i.6} {instruct|activity#instruct} {the salvage yard|actor#yard} {to collect the wreck|further specification#how-wreck}.
  relations:
    flow: [sent-in > compare > if > when-cheaper > give > settle, if-2 > when-write-off > phone > make > or > accept > instruct, or > send > make]
    same gateway: [if > if-2]
    uses: [sent-in > estimate, compare > estimate.2, give > go-ahead, settle > invoice, make > offer, accept > offer.2, send > adverts]
    actor performer: [sent-in > garage, compare > i, give > i.2, settle > i.3, phone > i.4, make > i.4, accept > customer.2, send > customer.2, instruct > i.6]
    actor recipient: [give > garage.2, phone > customer, send > i.5, instruct > yard]
    further specification: [compare > how-car, instruct > how-wreck]
- id: exam-office-secretary
  marked: |
    Let me think. The last thing is that {I|actor#i} {print|activity#print} {the certificates|activity data#certificates}, but a lot comes before that. {The lecturers|actor#lecturers} {e-mail|activity#e-mail} {me|actor#i.2} {their marks|activity data#marks}, in every format you can imagine. {I|actor#i.3} {copy|activity#copy} {them|activity data#marks.2} {into the campus system|further specification#how-system}. Oh, and before the board meets, {a colleague|actor#colleague} {double-checks|activity#double-checks} {my entries|activity data#entries}. {The board|actor#board} {ratifies|activity#ratifies} {the results|activity data#results}. {If|xor gateway#if} {somebody has failed for the third time|condition specification#when-time}, {the dean|actor#dean} {writes|activity#writes} to {them|actor#them} {personally|further specification#how-personally}. For everyone else, as I said, it's the certificates.
  relations:
    flow: [e-mail > copy > double-checks > ratifies > if > when-time > writes, if > print]
    uses: [print > certificates, e-mail > marks, copy > marks.2, double-checks > entries, ratifies > results]
    actor performer: [print > i, e-mail > lecturers, copy > i.3, double-checks > colleague, ratifies > board, writes > dean]
    actor recipient: [e-mail > i.2, writes > them]
    further specification: [copy > how-system, writes > how-personally]
- id: branch-adviser
  marked: |
    As an adviser in the branch, I see maybe five new business customers a week. {I|actor#i} {scan|activity#scan} {their ID|activity data#id} and {fill in|activity#fill-in} {the ownership questionnaire|activity data#questionnaire} with them. {I|actor#i.2} then {hand|activity#hand} {the whole file|activity data#file} over to {compliance|actor#compliance} and {I|actor#i.3} {wait for|activity#wait-for} {their verdict|activity data#verdict}. It's a black box to me. {Occasionally|xor gateway#occasionally} {they|actor#compliance.2} {want|activity#want} {more evidence|activity data#evidence}, so {I|actor#i.4} {go back|activity#go-back} to {the customer|actor#customer} and we do another round. {Otherwise|xor gateway#otherwise} {I|actor#i.5} {open|activity#open} {the account|activity data#account} and {order|activity#order} {the cards|activity data#cards}. I'd love to be able to do it all on the first day.
  relations:
    flow: [scan > fill-in > hand > wait-for > occasionally > want > go-back > hand, otherwise > open > order]
    same gateway: [occasionally > otherwise]
    uses: [scan > id, fill-in > questionnaire, hand > file, wait-for > verdict, want > evidence, open > account, order > cards]
    actor performer: [scan > i, fill-in > i, hand > i.2, wait-for > i.3, want > compliance.2, go-back > i.4, open > i.5, order > i.5]
    actor recipient: [hand > compliance, go-back > customer]
- id: transport-planner
  marked: |
    By two o'clock {we|actor#we} have {pulled|activity#pulled} {all of tomorrow's orders|activity data#orders} {out of the portal|further specification#how-portal}. {Our routing tool|actor#tool} {bundles|activity#bundles} {them|activity data#orders.2} {into tours|further specification#how-tours}. It doesn't know about low bridges, so {the tours|activity data#tours} must be {corrected|activity#corrected} {manually|further specification#how-manually}. That's the bit that takes experience. Next we see whether {we have too few trucks|condition specification#when-trucks} and have to {hire|activity#hire} {a subcontractor|actor#subcontractor} {or|xor gateway#or} whether our own fleet will do. {I|actor#i} {push|activity#push} {the tours|activity data#tours.2} to {the drivers|actor#drivers} {via the app|further specification#how-app}, and {they|actor#drivers.2} {acknowledge|activity#acknowledge} {them|activity data#tours.3}. In the morning {the night shift|actor#shift} {loads|activity#loads} {the trailers|activity data#trailers} {in reverse order|further specification#how-order}.
  relations:
    flow: [pulled > bundles > corrected > or > when-trucks > hire > push > acknowledge > loads, or > push]
    uses: [pulled > orders, bundles > orders.2, corrected > tours, push > tours.2, acknowledge > tours.3, loads > trailers]
    actor performer: [pulled > we, bundles > tool, push > i, acknowledge > drivers.2, loads > shift]
    actor recipient: [hire > subcontractor, push > drivers]
    further specification: [pulled > how-portal, bundles > how-tours, corrected > how-manually, push > how-app, loads > how-order]
- id: court-usher
  marked: |
    I'm the usher for court three. When {the parties|actor#parties} {arrive|activity#arrive}, {I|actor#i} {tick off|activity#tick-off} {their names|activity data#names}. {If|xor gateway#if} {someone needs an interpreter|condition specification#when-interpreter}, {I|actor#i.2} {fetch|activity#fetch} {one|activity data#one} {from the waiting room|further specification#how-room}. {I|actor#i.3} {tell|activity#tell} {the judge|actor#judge} {who is present|activity data#present}, and {she|actor#judge.2} {calls|activity#calls} {the case|activity data#case}. {During the hearing|and gateway#during-the-hearing} {I|actor#i.4} {swear in|activity#swear-in} {the witnesses|actor#witnesses} and {the clerk|actor#clerk} {keeps|activity#keeps} {the minutes|activity data#minutes}. Afterwards {I|actor#i.5} {carry|activity#carry} {the exhibits|activity data#exhibits} {back to the safe|further specification#how-safe}. You hear some stories in this job.
  relations:
    flow: [arrive > tick-off > if > when-interpreter > fetch > tell > calls > during-the-hearing > swear-in > carry, if > tell, during-the-hearing > keeps > carry]
    uses: [tick-off > names, fetch > one, tell > present, calls > case, keeps > minutes, carry > exhibits]
    actor performer: [arrive > parties, tick-off > i, fetch > i.2, tell > i.3, calls > judge.2, swear-in > i.4, keeps > clerk, carry > i.5]
    actor recipient: [tell > judge, swear-in > witnesses]
    further specification: [fetch > how-room, carry > how-safe]
- id: meter-fitter
  marked: |
    Right, so {the office|actor#office} {puts|activity#puts} {the jobs|activity data#jobs} {on my tablet|further specification#how-tablet} the night before. {I|actor#i} {text|activity#text} {the customer|actor#customer} when I'm on my way. {If|xor gateway#if} {nobody's home|condition specification#when-home} {I|actor#i.2} {leave|activity#leave} {a card|activity data#card} and {the office|actor#office.2} {rebooks|activity#rebooks} {it|activity data#it}. {If|xor gateway#if-2} {they let me in|condition specification#when-in}, {I|actor#i.3} {cut|activity#cut} {the power|activity data#power}, {swap|activity#swap} {the meter|activity data#meter} and {pair|activity#pair} {it|activity data#meter.2} {with the network|further specification#how-network}. {Now and then|xor gateway#now-and-then} there's no signal in the basement, and {I|actor#i.4} have to {fit|activity#fit} {an aerial|activity data#aerial}. Last thing, {I|actor#i.5} {photograph|activity#photograph} {the old reading|activity data#reading}, otherwise there's always an argument about the bill.
  relations:
    flow: [puts > text > if > when-home > leave > rebooks, if-2 > when-in > cut > swap > pair > now-and-then > fit > photograph, now-and-then > photograph]
    same gateway: [if > if-2]
    uses: [puts > jobs, leave > card, rebooks > it, cut > power, swap > meter, pair > meter.2, fit > aerial, photograph > reading]
    actor performer: [puts > office, text > i, leave > i.2, rebooks > office.2, cut > i.3, swap > i.3, pair > i.3, fit > i.4, photograph > i.5]
    actor recipient: [text > customer]
    further specification: [puts > how-tablet, pair > how-network]
- id: recruiter-handover
  marked: |
    Hi Oona, here is how I deal with interns, since you'll be covering for me. {Applications|activity data#applications} {come in|activity#come-in} {through the careers page|further specification#how-page}. {I|actor#i} {skim|activity#skim} {them|activity data#applications.2} on Mondays and {forward|activity#forward} {the promising ones|activity data#ones} to {the team lead|actor#lead}. {If|xor gateway#if} {she likes someone|condition specification#when-someone}, {I|actor#i.2} {set up|activity#set-up} {a call|activity data#call}. {If|xor gateway#if-2} {she doesn't|condition specification#when-doesnt}, {I|actor#i.3} {send|activity#send} {our standard rejection|activity data#rejection} (the template is in my folder). After the call {she|actor#lead.2} {gives|activity#gives} {me|actor#i.4} {a yes or a no|activity data#the-no}. {For|xor gateway#for} {a yes|condition specification#when-yes}, {I|actor#i.5} {draft|activity#draft} {the contract|activity data#contract} and {Legal|actor#legal} {countersigns|activity#countersigns} {it|activity data#contract.2}. Shout if anything is unclear!
  relations:
    flow: [come-in > skim > forward > if > when-someone > set-up > gives > for > when-yes > draft > countersigns, if-2 > when-doesnt > send]
    same gateway: [if > if-2]
    uses: [come-in > applications, skim > applications.2, forward > ones, set-up > call, send > rejection, gives > the-no, draft > contract, countersigns > contract.2]
    actor performer: [skim > i, forward > i, set-up > i.2, send > i.3, gives > lead.2, draft > i.5, countersigns > legal]
    actor recipient: [forward > lead, gives > i.4]
    further specification: [come-in > how-page]
- id: buyer-tender
  marked: |
    I am responsible for indirect purchasing. After {a department|actor#department} has {described|activity#described} {its need|activity data#need}, {I|actor#i} {write|activity#write} {a specification|activity data#specification}. {I|actor#i.2} {give|activity#give} {it|activity data#specification.2} to {the department|actor#department.2} {for comments|further specification#how-comments}. {If necessary|xor gateway#if-necessary}, {I|actor#i.3} {revise|activity#revise} {the text|activity data#specification.3} and give it to them once more; {if not|xor gateway#if-not}, {it|activity data#specification.4} is {published|activity#published} {on the tender platform|further specification#how-platform}. Bidders can put questions to me at any time, and naturally I answer all of them. When the deadline has passed, {I|actor#i.4} {open|activity#open} {the bids|activity data#bids} {together with a witness|further specification#how-witness}. {We|actor#we} {score|activity#score} {them|activity data#bids.2}, and {the managing director|actor#director} {awards|activity#awards} {the contract|activity data#contract}.
  relations:
    flow: [described > write > give > if-necessary > revise > give, if-not > published > open > score > awards]
    same gateway: [if-necessary > if-not]
    uses: [described > need, write > specification, give > specification.2, revise > specification.3, published > specification.4, open > bids, score > bids.2, awards > contract]
    actor performer: [described > department, write > i, give > i.2, revise > i.3, open > i.4, score > we, awards > director]
    actor recipient: [give > department.2]
    further specification: [give > how-comments, published > how-platform, open > how-witness]
