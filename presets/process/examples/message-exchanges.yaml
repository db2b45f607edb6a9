# Terse exchanges of messages between parties, as regulators and standards bodies write them. Invented and model-labelled.
- id: rail-path-request
  marked: |
    {The RU|actor#ru} {requests|activity#requests} {a train path|activity data#path} from {the IM|actor#im}. {The IM|actor#im.2} {examines|activity#examines} {the request|activity data#request}. {The IM|actor#im.3} {rejects|activity#rejects} {the request of the RU|activity data#request.2} {or|xor gateway#or} {the IM|actor#im.4} {provisionally|further specification#how-provisionally} {allocates|activity#allocates} {the path|activity data#path.2}. {The IM|actor#im.5} {informs|activity#informs} {the TO|actor#to} {about the allocation|activity data#allocation}. {The TO|actor#to.2} {reserves|activity#reserves} {a platform|activity data#platform}. {The TO|actor#to.3} {confirms|activity#confirms} {the reservation|activity data#reservation} to {the IM|actor#im.6}. {The IM|actor#im.7} {sends|activity#sends} {the final timetable|activity data#timetable} to {the RU|actor#ru.2}.
  relations:
    flow: [requests > examines > or > rejects > informs, or > allocates > informs > reserves > confirms > sends]
    uses: [requests > path, examines > request, rejects > request.2, allocates > path.2, informs > allocation, reserves > platform, confirms > reservation, sends > timetable]
    actor performer: [requests > ru, examines > im.2, rejects > im.3, allocates > im.4, informs > im.5, reserves > to.2, confirms > to.3, sends > im.7]
    actor recipient: [requests > im, informs > to, confirms > im.6, sends > ru.2]
    further specification: [allocates > how-provisionally]
- id: pension-fund-change
  marked: |
    {The NPF|actor#npf} {notifies|activity#notifies} {the CR|actor#cr} {about the entry of the member|activity data#entry}. {The CR|actor#cr.2} {checks|activity#checks} {the notification|activity data#notification}. {The CR|actor#cr.3} {confirms|activity#confirms} {or|xor gateway#or} {rejects|activity#rejects} {the entry|activity data#entry-2}. {In case of|xor gateway#in-case-of} {a confirmation|condition specification#when-confirmation}, {the CR|actor#cr.4} {asks|activity#asks} {the OPF|actor#opf} for {the accrued balance|activity data#balance}. {The OPF|actor#opf.2} {calculates|activity#calculates} {the balance|activity data#balance.2}. {The OPF|actor#opf.3} {transfers|activity#transfers} {the balance|activity data#balance.3} to {the NPF|actor#npf.2}. {The NPF|actor#npf.3} {acknowledges|activity#acknowledges} {the transfer|activity data#transfer}. {The CR|actor#cr.5} {informs|activity#informs} {the EMP|actor#emp} {about the new fund of the member|activity data#fund}.
  relations:
    flow: [notifies > checks > or > confirms > in-case-of > when-confirmation > asks > calculates > transfers > acknowledges > informs, or > rejects > in-case-of]
    uses: [notifies > entry, checks > notification, confirms > entry-2, rejects > entry-2, asks > balance, calculates > balance.2, transfers > balance.3, acknowledges > transfer, informs > fund]
    actor performer: [notifies > npf, checks > cr.2, confirms > cr.3, rejects > cr.3, asks > cr.4, calculates > opf.2, transfers > opf.3, acknowledges > npf.3, informs > cr.5]
    actor recipient: [notifies > cr, asks > opf, transfers > npf.2, informs > emp]
- id: domain-transfer
  marked: |
    {The RH|actor#rh} {orders|activity#orders} {the transfer of the domain|activity data#transfer} from {the GR|actor#gr}. {The GR|actor#gr.2} {transmits|activity#transmits} {the transfer code|activity data#code} to {the REG|actor#reg}. {The REG|actor#reg.2} {validates|activity#validates} {the code|activity data#code.2}. {If|xor gateway#if} {the code is wrong|condition specification#when-wrong}, {the REG|actor#reg.3} {refuses|activity#refuses} {the transfer|activity data#transfer.2}. {Otherwise|xor gateway#otherwise}, {the REG|actor#reg.4} {notifies|activity#notifies} {the LR|actor#lr}. {The LR|actor#lr.2} {releases|activity#releases} {the domain|activity data#domain} {or|xor gateway#or} {the LR|actor#lr.3} {objects|activity#objects} {with a reason|further specification#how-reason}. {The REG|actor#reg.5} {communicates|activity#communicates} {the result|activity data#result} to {the GR and the RH|actor#rh-2}.
  relations:
    flow: [orders > transmits > validates > if > when-wrong > refuses, otherwise > notifies > or > releases > communicates, or > objects > communicates]
    same gateway: [if > otherwise]
    uses: [orders > transfer, transmits > code, validates > code.2, refuses > transfer.2, releases > domain, communicates > result]
    actor performer: [orders > rh, transmits > gr.2, validates > reg.2, refuses > reg.3, notifies > reg.4, releases > lr.2, objects > lr.3, communicates > reg.5]
    actor recipient: [orders > gr, transmits > reg, notifies > lr, communicates > rh-2]
    further specification: [objects > how-reason]
- id: waste-shipment
  marked: |
    {The WP|actor#wp} {announces|activity#announces} {the shipment|activity data#shipment} to {the CAD|actor#cad}. {The CAD|actor#cad.2} {forwards|activity#forwards} {the announcement|activity data#announcement} to {the CAR|actor#car}. {The CAR|actor#car.2} {reviews|activity#reviews} {the announcement|activity data#announcement.2}. {The CAR|actor#car.3} {consents|activity#consents} {or|xor gateway#or} {the CAR|actor#car.4} {raises|activity#raises} {an objection|activity data#objection}. {The WP|actor#wp.2} {hands over|activity#hands-over} {the waste|activity data#waste} to {the HC|actor#hc}. {The HC|actor#hc.2} {delivers|activity#delivers} {the waste|activity data#waste.2} to {the TF|actor#tf}. {The TF|actor#tf.2} {weighs|activity#weighs} {the delivery|activity data#delivery}. {The TF|actor#tf.3} {informs|activity#informs} {the WP|actor#wp.3} {about the receipt of the waste|activity data#receipt}. {The TF|actor#tf.4} {informs|activity#informs-2} {the CAD|actor#cad.3} {about the date and the method of the treatment|activity data#method}.
  relations:
    flow: [announces > forwards > reviews > or > consents > hands-over > delivers > weighs > informs > informs-2, or > raises > hands-over]
    uses: [announces > shipment, forwards > announcement, reviews > announcement.2, raises > objection, hands-over > waste, delivers > waste.2, weighs > delivery, informs > receipt, informs-2 > method]
    actor performer: [announces > wp, forwards > cad.2, reviews > car.2, consents > car.3, raises > car.4, hands-over > wp.2, delivers > hc.2, weighs > tf.2, informs > tf.3, informs-2 > tf.4]
    actor recipient: [announces > cad, forwards > car, hands-over > hc, delivers > tf, informs > wp.3, informs-2 > cad.3]
- id: securities-settlement
  marked: |
    {The CP|actor#cp} {instructs|activity#instructs} {the CSD|actor#csd}. {The CSD|actor#csd.2} {matches|activity#matches} {the instruction|activity data#instruction}. {If|xor gateway#if} {the CP holds enough securities|condition specification#when-securities}, {the CSD|actor#csd.3} {blocks|activity#blocks} {the position|activity data#position}. {If|xor gateway#if-2} {the position is short|condition specification#when-short}, {the CSD|actor#csd.4} {reports|activity#reports} {the shortfall|activity data#shortfall} to {the CCP|actor#ccp} and {the CCP|actor#ccp.2} {performs|activity#performs} {a buy-in|activity data#buy-in}. {The NCB|actor#ncb} {debits|activity#debits} {the cash account|activity data#account}. {The CP|actor#cp.2} {receives|activity#receives} {the settlement advice|activity data#advice}.
  relations:
    flow: [instructs > matches > if > when-securities > blocks > debits > receives, if-2 > when-short > reports > performs > debits]
    same gateway: [if > if-2]
    uses: [matches > instruction, blocks > position, reports > shortfall, performs > buy-in, debits > account, receives > advice]
    actor performer: [instructs > cp, matches > csd.2, blocks > csd.3, reports > csd.4, performs > ccp.2, debits > ncb]
    actor recipient: [instructs > csd, reports > ccp, receives > cp.2]
- id: spectrum-interference
  marked: |
    {The LH|actor#lh} {reports|activity#reports} {an interference|activity data#interference} to {the NRA|actor#nra}. {The NRA|actor#nra.2} {commissions|activity#commissions} {the RMS|actor#rms}. {The RMS|actor#rms.2} {locates|activity#locates} {the source|activity data#source}. {The RMS|actor#rms.3} {transmits|activity#transmits} {the bearings|activity data#bearings} to {the NRA|actor#nra.3}. {The NRA|actor#nra.4} {warns|activity#warns} {the OP|actor#op}. {The OP|actor#op.2} {retunes|activity#retunes} {the transmitter|activity data#transmitter} {or|xor gateway#or} {the OP|actor#op.3} {shuts down|activity#shuts-down} {the transmitter|activity data#transmitter.2}. {The NRA|actor#nra.5} {bills|activity#bills} {the costs|activity data#costs} to {the OP|actor#op.4}.
  relations:
    flow: [reports > commissions > locates > transmits > warns > or > retunes > bills, or > shuts-down > bills]
    uses: [reports > interference, locates > source, transmits > bearings, retunes > transmitter, shuts-down > transmitter.2, bills > costs]
    actor performer: [reports > lh, commissions > nra.2, locates > rms.2, transmits > rms.3, warns > nra.4, retunes > op.2, shuts-down > op.3, bills > nra.5]
    actor recipient: [reports > nra, commissions > rms, transmits > nra.3, warns > op, bills > op.4]
- id: fibre-line-order
  marked: |
    {The AS|actor#as} {sends|activity#sends} {an availability query|activity data#query} to {the NO|actor#the-no}. {The NO|actor#the-no.2} {answers|activity#answers} {the query|activity data#query.2}. {The AS|actor#as.2} {places|activity#places} {the order|activity data#order} with {the NO|actor#the-no.3}. {The NO|actor#the-no.4} {checks|activity#checks} {whether a port is free|further specification#how-free}. {The NO|actor#the-no.5} {accepts|activity#accepts} {or|xor gateway#or} {rejects|activity#rejects} {the order|activity data#order.2}. {The NO|actor#the-no.6} {agrees|activity#agrees} {an installation date|activity data#date} with {the EU|actor#eu}. {The NO|actor#the-no.7} {patches|activity#patches} {the line|activity data#line}. {The NO|actor#the-no.8} {notifies|activity#notifies} {the AS|actor#as.3} {about the completion|activity data#completion}. {The AS|actor#as.4} {activates|activity#activates} {the service|activity data#service}.
  relations:
    flow: [sends > answers > places > checks > or > accepts > agrees > patches > notifies > activates, or > rejects > agrees]
    uses: [sends > query, answers > query.2, places > order, accepts > order.2, rejects > order.2, agrees > date, patches > line, notifies > completion, activates > service]
    actor performer: [sends > as, answers > the-no.2, places > as.2, checks > the-no.4, accepts > the-no.5, rejects > the-no.5, agrees > the-no.6, patches > the-no.7, notifies > the-no.8, activates > as.4]
    actor recipient: [sends > the-no, places > the-no.3, agrees > eu, notifies > as.3]
    further specification: [checks > how-free]
- id: livestock-movement
  marked: |
    {The DK|actor#dk} {declares|activity#declares} {the departure of the animal|activity data#departure} to {the NDB|actor#ndb}. {The AK|actor#ak} {declares|activity#declares-2} {the arrival of the animal|activity data#arrival} to {the NDB|actor#ndb.2}. {The NDB|actor#ndb.3} {compares|activity#compares} {the two declarations|activity data#declarations}. {In the case that|xor gateway#in-the-case-that} {the ear tags differ|condition specification#when-differ}, {the NDB|actor#ndb.4} {requests|activity#requests} {a correction|activity data#correction} from {the AK|actor#ak.2}. {The AK|actor#ak.3} {corrects|activity#corrects} {the declaration|activity data#declaration}. {In the case that|xor gateway#in-the-case-that-2} {the ear tags agree|condition specification#when-agree}, {the NDB|actor#ndb.5} {assigns|activity#assigns} {the animal|activity data#animal} to {the AK|actor#ak.4}. {The NDB|actor#ndb.6} {informs|activity#informs} {the VA|actor#va} {about the movement|activity data#movement}.
  relations:
    flow: [declares > declares-2 > compares > in-the-case-that > when-differ > requests > corrects > compares, in-the-case-that-2 > when-agree > assigns > informs]
    same gateway: [in-the-case-that > in-the-case-that-2]
    uses: [declares > departure, declares-2 > arrival, compares > declarations, requests > correction, corrects > declaration, assigns > animal, informs > movement]
    actor performer: [declares > dk, declares-2 > ak, compares > ndb.3, requests > ndb.4, corrects > ak.3, assigns > ndb.5, informs > ndb.6]
    actor recipient: [declares > ndb, declares-2 > ndb.2, requests > ak.2, assigns > ak.4, informs > va]
- id: trial-amendment
  marked: |
    {The SPO|actor#spo} {submits|activity#submits} {the amendment|activity data#amendment} to {the EC|actor#ec}. {At the same time|and gateway#at-the-same-time} {the SPO|actor#spo.2} {submits|activity#submits-2} {the revised protocol|activity data#protocol} to {the NCA|actor#nca}. {The NCA|actor#nca.2} {collects|activity#collects} {the opinions|activity data#opinions}. {The NCA|actor#nca.3} {authorises|activity#authorises} {the amendment|activity data#amendment.2} {or|xor gateway#or} {the NCA|actor#nca.4} {refuses|activity#refuses} {the amendment|activity data#amendment.3}. {The SPO|actor#spo.3} {informs|activity#informs} {the PI|actor#pi} {about the outcome|activity data#outcome}. {The PI|actor#pi.2} {updates|activity#updates} {the site file|activity data#file}.
  relations:
    flow: [at-the-same-time > submits > collects > or > authorises > informs > updates, at-the-same-time > submits-2 > collects, or > refuses > informs]
    uses: [submits > amendment, submits-2 > protocol, collects > opinions, authorises > amendment.2, refuses > amendment.3, informs > outcome, updates > file]
    actor performer: [submits > spo, submits-2 > spo.2, collects > nca.2, authorises > nca.3, refuses > nca.4, informs > spo.3, updates > pi.2]
    actor recipient: [submits > ec, submits-2 > nca, informs > pi]
- id: charging-roaming
  marked: |
    {The CPO|actor#cpo} {reads|activity#reads} {the token|activity data#token}. {The CPO|actor#cpo.2} {requests|activity#requests} {an authorisation|activity data#authorisation} from {the EMSP|actor#emsp}. {The EMSP|actor#emsp.2} {grants|activity#grants} {or|xor gateway#or} {denies|activity#denies} {the authorisation|activity data#authorisation.2}. {The CPO|actor#cpo.3} {records|activity#records} {the session|activity data#session}. {The CPO|actor#cpo.4} {transmits|activity#transmits} {the charge record|activity data#record} to {the HUB|actor#hub}. {The HUB|actor#hub.2} {converts|activity#converts} {the record|activity data#record.2} {into the format of the EMSP|further specification#how-emsp}. {The HUB|actor#hub.3} {passes|activity#passes} {the converted record|activity data#record.3} to {the EMSP|actor#emsp.3}. {The EMSP|actor#emsp.4} {disputes|activity#disputes} {the record|activity data#record.4} {or|xor gateway#or-2} {the EMSP|actor#emsp.5} {pays|activity#pays} {the amount|activity data#amount}.
  relations:
    flow: [reads > requests > or > grants > records > transmits > converts > passes > or-2 > disputes, or > denies > records, or-2 > pays]
    uses: [reads > token, requests > authorisation, grants > authorisation.2, denies > authorisation.2, records > session, transmits > record, converts > record.2, passes > record.3, disputes > record.4, pays > amount]
    actor performer: [reads > cpo, requests > cpo.2, grants > emsp.2, denies > emsp.2, records > cpo.3, transmits > cpo.4, converts > hub.2, passes > hub.3, disputes > emsp.4, pays > emsp.5]
    actor recipient: [requests > emsp, transmits > hub, passes > emsp.3]
    further specification: [converts > how-emsp]
- id: deposit-scheme
  marked: |
    There are two ways to end a membership. {Either|xor gateway#either} {the PRO|actor#pro} {terminates|activity#terminates} {the contract|activity data#contract} {or|xor gateway#or} {the BP|actor#bp} {gives|activity#gives} {notice|activity data#notice} to {the PRO|actor#pro.2}. {The PRO|actor#pro.3} {determines|activity#determines} {the last reporting day|activity data#day}. {The BP|actor#bp.2} {reports|activity#reports} {the remaining volumes|activity data#volumes}. {The PRO|actor#pro.4} {issues|activity#issues} {the closing statement|activity data#statement}. {The PRO|actor#pro.5} {informs|activity#informs} {the EPA|actor#epa} {about the withdrawal of the BP|activity data#withdrawal}. {The EPA|actor#epa.2} {removes|activity#removes} {the entry|activity data#entry} {from the public register|further specification#how-register}.
  relations:
    flow: [either > terminates > determines > reports > issues > informs > removes, or > gives > determines]
    same gateway: [either > or]
    uses: [terminates > contract, gives > notice, determines > day, reports > volumes, issues > statement, informs > withdrawal, removes > entry]
    actor performer: [terminates > pro, gives > bp, determines > pro.3, reports > bp.2, issues > pro.4, informs > pro.5, removes > epa.2]
    actor recipient: [gives > pro.2, informs > epa]
    further specification: [removes > how-register]
- id: direct-debit-recall
  marked: |
    {The DB|actor#db} {sends|activity#sends} {a recall|activity data#recall} to {the ACH|actor#ach}. {The ACH|actor#ach.2} {routes|activity#routes} {the recall|activity data#recall.2} to {the CB|actor#cb}. {The CB|actor#cb.2} {examines|activity#examines} {the mandate|activity data#mandate}. {If|xor gateway#if} {the CB finds no valid mandate|condition specification#when-mandate}, {it|actor#cb.3} {returns|activity#returns} {the funds|activity data#funds}; {else|xor gateway#else} {it|actor#cb.4} {sends|activity#sends-2} {a copy of the mandate|activity data#copy} to {the DB|actor#db.2}.
  relations:
    flow: [sends > routes > examines > if > when-mandate > returns, else > sends-2]
    same gateway: [if > else]
    uses: [sends > recall, routes > recall.2, examines > mandate, returns > funds, sends-2 > copy]
    actor performer: [sends > db, routes > ach.2, examines > cb.2, returns > cb.3, sends-2 > cb.4]
    actor recipient: [sends > ach, routes > cb, sends-2 > db.2]
- id: slot-exchange
  marked: |
    {AO1|actor#ao1} {offers|activity#offers} {a slot|activity data#slot} to {AO2|actor#ao2}. {AO2|actor#ao2.2} {accepts|activity#accepts} {the offer|activity data#offer}. {AO1|actor#ao1.2} {files|activity#files} {the exchange|activity data#exchange} with {the coordinator|actor#coordinator}. {The coordinator|actor#coordinator.2} {tests|activity#tests} {the exchange|activity data#exchange.2} {against the runway limits|further specification#how-limits}. {The coordinator|actor#coordinator.3} {definitively|further specification#how-definitively} {confirms|activity#confirms} {the exchange|activity data#exchange.3} {or|xor gateway#or} {the coordinator|actor#coordinator.4} {proposes|activity#proposes} {another time|activity data#time}. {The coordinator|actor#coordinator.5} {informs|activity#informs} {the APT|actor#apt} {about the changed schedule|activity data#schedule}.
  relations:
    flow: [offers > accepts > files > tests > or > confirms > informs, or > proposes > informs]
    uses: [offers > slot, accepts > offer, files > exchange, tests > exchange.2, confirms > exchange.3, proposes > time, informs > schedule]
    actor performer: [offers > ao1, accepts > ao2.2, files > ao1.2, tests > coordinator.2, confirms > coordinator.3, proposes > coordinator.4, informs > coordinator.5]
    actor recipient: [offers > ao2, files > coordinator, informs > apt]
    further specification: [tests > how-limits, confirms > how-definitively]
- id: heat-certificate
  marked: |
    {The PO|actor#po} {applies for|activity#applies-for} {certificates|activity data#certificates} at {the IB|actor#ib}. {The IB|actor#ib.2} {demands|activity#demands} {the production data|activity data#data} from {the DH|actor#dh}. {The DH|actor#dh.2} {provides|activity#provides} {the production data|activity data#data.2}. {The IB|actor#ib.3} {checks|activity#checks} {the data|activity data#data.3} {for plausibility|further specification#how-plausibility}. {If|xor gateway#if} {the data are implausible|condition specification#when-implausible}, {the IB|actor#ib.4} {engages|activity#engages} {an AUD|actor#aud}. {The AUD|actor#aud.2} {inspects|activity#inspects} {the plant|activity data#plant}. {The AUD|actor#aud.3} {tells|activity#tells} {the IB|actor#ib.5} {about the findings|activity data#findings}. {The IB|actor#ib.6} {credits|activity#credits} {the certificates|activity data#certificates.2} {to the account of the PO|further specification#how-po}.
  relations:
    flow: [applies-for > demands > provides > checks > if > when-implausible > engages > inspects > tells > credits, if > credits]
    uses: [applies-for > certificates, demands > data, provides > data.2, checks > data.3, inspects > plant, tells > findings, credits > certificates.2]
    actor performer: [applies-for > po, demands > ib.2, provides > dh.2, checks > ib.3, engages > ib.4, inspects > aud.2, tells > aud.3, credits > ib.6]
    actor recipient: [applies-for > ib, demands > dh, engages > aud, tells > ib.5]
    further specification: [checks > how-plausibility, credits > how-po]
- id: tyre-recall
  marked: |
    The following messages are exchanged. 1) {Velmar Ltd|actor#ltd} {publishes|activity#publishes} {a list of affected batches|activity data#list}. 2) {Each dealer|actor#dealer} {reports|activity#reports} {its stock|activity data#stock} to {Velmar Ltd|actor#ltd.2}. 3) {The carrier|actor#carrier} {receives|activity#receives} {a pickup order|activity data#order}. 4) {The carrier|actor#carrier.2} {collects|activity#collects} {the tyres|activity data#tyres} {in order to destroy them|further specification#how-them}. 5) {Velmar Ltd|actor#ltd.3} {credits|activity#credits} {the dealer|actor#dealer.2}.
  relations:
    flow: [publishes > reports > receives > collects > credits]
    uses: [publishes > list, reports > stock, receives > order, collects > tyres]
    actor performer: [publishes > ltd, reports > dealer, collects > carrier.2, credits > ltd.3]
    actor recipient: [reports > ltd.2, receives > carrier, credits > dealer.2]
    further specification: [collects > how-them]
- id: berth-booking
  marked: |
    {The SA|actor#sa} {announces|activity#announces} {the vessel|activity data#vessel} to {the PA|actor#pa}. {The PA|actor#pa.2} {asks|activity#asks} {the TOC|actor#toc} for {a berth|activity data#berth}. {The TOC|actor#toc.2} {names|activity#names} {a berth|activity data#berth-2} {or|xor gateway#or} {the TOC|actor#toc.3} {names|activity#names-2} {a waiting time|activity data#time}. {The PA|actor#pa.3} {informs|activity#informs} {the PS|actor#ps} {about the draught and the expected arrival of the vessel|activity data#arrival}. {The PS|actor#ps.2} {nominates|activity#nominates} {a pilot|activity data#pilot}. {The SA|actor#sa.2} {reconfirms|activity#reconfirms} {the arrival|activity data#arrival-2} six hours before.
  relations:
    flow: [announces > asks > or > names > informs > nominates > reconfirms, or > names-2 > informs]
    uses: [announces > vessel, asks > berth, names > berth-2, names-2 > time, informs > arrival, nominates > pilot, reconfirms > arrival-2]
    actor performer: [announces > sa, asks > pa.2, names > toc.2, names-2 > toc.3, informs > pa.3, nominates > ps.2, reconfirms > sa.2]
    actor recipient: [announces > pa, asks > toc, informs > ps]
- id: pharmacy-reimbursement
  marked: |
    {The PH|actor#ph} {transmits|activity#transmits} {the dispensing data|activity data#data} to {the BC|actor#bc}. {The BC|actor#bc.2} {bundles|activity#bundles} {the data|activity data#data.2}. {The BC|actor#bc.3} {submits|activity#submits} {the monthly invoice|activity data#invoice} to {the HIF|actor#hif}. {The HIF|actor#hif.2} {examines|activity#examines} {the invoice|activity data#invoice.2}. {The HIF|actor#hif.3} {confirms|activity#confirms} {the invoice|activity data#invoice.3} {or|xor gateway#or} {the HIF|actor#hif.4} {rejects|activity#rejects} {single positions of the invoice|activity data#positions}. {If|xor gateway#if} {positions are rejected|condition specification#when-rejected}, {the BC|actor#bc.4} {informs|activity#informs} {the PH|actor#ph.2} {about the reasons for the rejection|activity data#reasons}. {The HIF|actor#hif.5} {conducts|activity#conducts} {the payment|activity data#payment}. {The BC|actor#bc.5} {distributes|activity#distributes} {the amount|activity data#amount}.
  relations:
    flow: [transmits > bundles > submits > examines > or > confirms > if > when-rejected > informs > conducts > distributes, or > rejects > if > conducts]
    uses: [transmits > data, bundles > data.2, submits > invoice, examines > invoice.2, confirms > invoice.3, rejects > positions, informs > reasons, conducts > payment, distributes > amount]
    actor performer: [transmits > ph, bundles > bc.2, submits > bc.3, examines > hif.2, confirms > hif.3, rejects > hif.4, informs > bc.4, conducts > hif.5, distributes > bc.5]
    actor recipient: [transmits > bc, submits > hif, informs > ph.2]
- id: wagon-repair
  marked: |
    {The RU|actor#ru} {tells|activity#tells} {the WK|actor#wk} {about the damage of the wagon|activity data#damage}. {The WK|actor#wk.2} {commissions|activity#commissions} {the ECM|actor#ecm} {with the repair|further specification#how-repair}. {The ECM|actor#ecm.2} {rejects|activity#rejects} {the commission|activity data#commission} {or|xor gateway#or} {confirms|activity#confirms} {the commission|activity data#commission.2}. {The ECM|actor#ecm.3} {announces|activity#announces} {the workshop and the date|activity data#date} to {the RU|actor#ru.2}. {The RU|actor#ru.3} {moves|activity#moves} {the wagon|activity data#wagon}. {The ECM|actor#ecm.4} {performs|activity#performs} {the repair|activity data#repair}. {In case of|xor gateway#in-case-of} {a failure of the brake test|condition specification#when-test}, {the ECM|actor#ecm.5} {reports|activity#reports} {the delay|activity data#delay} to {the WK|actor#wk.3}. {Otherwise|xor gateway#otherwise} {the ECM|actor#ecm.6} {transmits|activity#transmits} {the release to service|activity data#release} to {the WK and the RU|actor#ru-2}.
  relations:
    flow: [tells > commissions > or > rejects > announces > moves > performs > in-case-of > when-test > reports, or > confirms > announces, otherwise > transmits]
    same gateway: [in-case-of > otherwise]
    uses: [tells > damage, rejects > commission, confirms > commission.2, announces > date, moves > wagon, performs > repair, reports > delay, transmits > release]
    actor performer: [tells > ru, commissions > wk.2, rejects > ecm.2, confirms > ecm.2, announces > ecm.3, moves > ru.3, performs > ecm.4, reports > ecm.5, transmits > ecm.6]
    actor recipient: [tells > wk, commissions > ecm, announces > ru.2, reports > wk.3, transmits > ru-2]
    further specification: [commissions > how-repair]
- id: emission-account
  marked: |
    {The AH|actor#ah} {requests|activity#requests} {the closure of the account|activity data#closure} at {the NA|actor#na}. {The NA|actor#na.2} {checks|activity#checks} {whether allowances remain|further specification#how-remain}. {If|xor gateway#if} {allowances remain|condition specification#when-remain}, {the NA|actor#na.3} {asks|activity#asks} {the AH|actor#ah.2} for {a target account|activity data#account} and {the AH|actor#ah.3} {names|activity#names} {the target account|activity data#account.2}. {The NA|actor#na.4} {temporarily|further specification#how-temporarily} {suspends|activity#suspends} {the account|activity data#account.3}. {The VER|actor#ver} {sends|activity#sends} {the last verified values|activity data#values} to {the NA|actor#na.5}. {At the same time|and gateway#at-the-same-time}, {the CA|actor#ca} {sends|activity#sends-2} {its consent|activity data#consent} to {the NA|actor#na.6}. {The NA|actor#na.7} {closes|activity#closes} {the account|activity data#account.4}. {The NA|actor#na.8} {notifies|activity#notifies} {the AH|actor#ah.4} {about the closure|activity data#closure-2}.
  relations:
    flow: [requests > checks > if > when-remain > asks > names > suspends > at-the-same-time > sends > closes > notifies, if > suspends, at-the-same-time > sends-2 > closes]
    uses: [requests > closure, asks > account, names > account.2, suspends > account.3, sends > values, sends-2 > consent, closes > account.4, notifies > closure-2]
    actor performer: [requests > ah, checks > na.2, asks > na.3, names > ah.3, suspends > na.4, sends > ver, sends-2 > ca, closes > na.7, notifies > na.8]
    actor recipient: [requests > na, asks > ah.2, sends > na.5, sends-2 > na.6, notifies > ah.4]
    further specification: [checks > how-remain, suspends > how-temporarily]
- id: toll-provider
  marked: |
    {The TSP|actor#tsp} {enrols|activity#enrols} at {the TC|actor#tc}. {The TC|actor#tc.2} {tests|activity#tests} {the devices of the TSP|activity data#devices}. {The TC|actor#tc.3} {admits|activity#admits} {the TSP|actor#tsp.2} {or|xor gateway#or} {the TC|actor#tc.4} {extends|activity#extends} {the test phase|activity data#phase}. {The TSP|actor#tsp.3} {delivers|activity#delivers} {the list of valid vehicles|activity data#list}. {The TC|actor#tc.5} {imports|activity#imports} {the list|activity data#list.2}. {The TC|actor#tc.6} {informs|activity#informs} {the EA|actor#ea} {about the admission of the TSP and the first day of operation|activity data#admission}. {The EA|actor#ea.2} {confirms|activity#confirms} {the information|activity data#information}.
  relations:
    flow: [enrols > tests > or > admits > delivers > imports > informs > confirms, or > extends > tests]
    uses: [tests > devices, extends > phase, delivers > list, imports > list.2, informs > admission, confirms > information]
    actor performer: [enrols > tsp, tests > tc.2, admits > tc.3, extends > tc.4, delivers > tsp.3, imports > tc.5, informs > tc.6, confirms > ea.2]
    actor recipient: [enrols > tc, admits > tsp.2, informs > ea]
