# Executors, their alternates, and waivers of bond and accounts. Invented and model-labelled.
- id: executors-1
  marked: |-
    {I|Testator#t} {appoint|@Nomination#appoint} {{my|Testator#t} sister|Executor#sister}, {Bernadette Kowalczyk|Executor#sister}, as {Executor|Executor#sister} of {this Will|Will#will}, to serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}.
  events:
    appoint: {Testator: t, Executor: sister}
    excuse: {Executor: sister, Bond: bond}
- id: executors-2
  marked: |-
    {I|Testator#t} {APPOINT|@Nomination#appoint} {{my|Testator#t} wife|Executor#wife} {Harriet Louise Denholm|Executor#wife} and {{my|Testator#t} solicitor|Executor#solicitor} {Colin Marchbanks|Executor#solicitor} to be {the Executors|Executor#wife|Executor#solicitor} of {this {my|Testator#t} Will|Will#will}.
  events:
    appoint: {Testator: t, Executor: [wife, solicitor]}
- id: executors-3
  marked: |-
    {I|Testator#t} {choose|@Nomination#appoint} {Devin Park|Executor#devin} as {{my|Testator#t} personal representative|Executor#devin}. {If {Devin|Executor#devin} {cannot|@Disqualification#unable} or {does not want to|@Renunciation#decline} serve|Condition#if-devin}, {I|Testator#t} {choose|@Nomination#appoint2} {Alicia Fontaine|Executor#alicia} instead.
  events:
    appoint: {Testator: t, Executor: devin}
    unable: {Executor: devin}
    decline: {Executor: devin}
    appoint2: {Testator: t, Executor: alicia, Condition: if-devin}
- id: executors-4
  marked: |-
    ITEM VIII. Because {he|Executor#son} knows {my|Testator#t} affairs best, {{my|Testator#t} son|Executor#son}, {[Person-3]|Executor#son}, {is hereby nominated and appointed|@Nomination#appoint} {Executor|Executor#son}, and it {is {my|Testator#t} direction|@Direction#direct} that the clerk {not require|@Excuse#excuse} {him|Executor#son} to furnish {bond|Bond#bond} or {to file any annual return|Duty#file}.
  events:
    appoint: {Testator: t, Executor: son}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: son, Bond: bond, Duty: file}
- id: executors-5
  marked: |-
    {Should {{my|Testator#t} first-named Executor|Executor#first} {die|@Death#death}, {resign|@Renunciation#decline} or {become incapable of acting|@Disqualification#unable}|Condition#should-first}, {I|Testator#t} {designate|@Nomination#appoint} {Piedmont Fidelity Bank|Executor#piedmont} of {Wake County|County#county}, {North Carolina|State#state}, as {successor Executor|Executor#piedmont}.
  events:
    death: {Executor: first}
    decline: {Executor: first}
    unable: {Executor: first}
    appoint: {Testator: t, Executor: piedmont, Condition: should-first}
- id: executors-6
  marked: |-
    {No|@Excuse#excuse} {bond|Bond#bond} or {surety|Duty#surety} shall be demanded of {any Executor named in {this Will|Will#will}|Executor#executor} {in any jurisdiction|Condition#jurisdiction}.
  events:
    excuse: {Executor: executor, Bond: bond, Duty: surety, Condition: jurisdiction}
- id: executors-7
  marked: |-
    {I|Testator#t} {name|@Nomination#appoint} {{my|Testator#t} daughter|Executor#daughter}, {Consuelo Ybarra|Executor#daughter}, {Independent Executrix|Executor#daughter} of {{my|Testator#t} Will|Will#will}, and {I|Testator#t} {direct|@Direction#direct} that {no action be had in the probate court beyond {the proving|@Probate#prove} of {this Will|Will#will} and the return of an inventory|Duty#action}.
  events:
    appoint: {Testator: t, Executor: daughter}
    direct: {Testator: t, Duty: action}
    prove: {Will: will}
- id: executors-8
  marked: |-
    NINTH: {I|Testator#t} {hereby nominate|@Nomination#appoint} {{my|Testator#t} wife|Executor#wife}, {[Person-2]|Executor#wife}, as {Executrix|Executor#wife}. {If {she|Executor#wife} {has predeceased|@Death#death} {me|Testator#t} or {declines|@Renunciation#decline} the office|Condition#if-has}, {I|Testator#t} {nominate|@Nomination#appoint2} {{my|Testator#t} brother-in-law|Executor#brother}, {[Person-5]|Executor#brother}, as {alternate Executor|Executor#brother}. {I|Testator#t} {waive|@Excuse#excuse} {bond|Bond#bond} for {both of them|Executor#wife|Executor#brother}.
  events:
    appoint: {Testator: t, Executor: wife}
    death: {Executor: wife}
    decline: {Executor: wife}
    appoint2: {Testator: t, Executor: brother, Condition: if-has}
    excuse: {Testator: t, Executor: [wife, brother], Bond: bond}
- id: executors-9
  marked: |-
    Having full confidence in {{my|Testator#t} Executor|Executor#executor}, {I|Testator#t} {expressly relieve|@Excuse#excuse} {him|Executor#executor} from {giving {bond|Bond#bond}|Duty#giving} and from {making reports or settlements to any court|Duty#making}.
  events:
    excuse: {Testator: t, Executor: executor, Duty: [giving, making]}
- id: executors-10
  marked: |-
    {I|Testator#t} {ask|@Direction#direct} that the court let {{my|Testator#t} personal representative|Executor#personal} act {{without|@Excuse#excuse} posting {a bond|Bond#bond}|Condition#without-posting} and {without {court supervision|Duty#court}|Condition#without-court}.
  events:
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: personal, Bond: bond, Duty: court}
- id: executors-11
  marked: |-
    {I|Testator#t} {constitute and appoint|@Nomination#appoint} {{my|Testator#t} children|Executor#children|Executor#children2}, {Ingrid Solberg|Executor#children} and {Lars Solberg|Executor#children2}, as {Co-Personal Representatives|Executor#children|Executor#children2} of {{my|Testator#t} estate|Asset#estate}; {if {either|Executor#children|Executor#children2} {fails to qualify|@Disqualification#unable}|Condition#if-either}, the other {may|@Authorization#empower} {act alone|Right#act}.
  events:
    appoint: {Testator: t, Executor: [children, children2]}
    unable: {Executor: [children, children2]}
    empower: {Testator: t, Executor: [children, children2], Right: act, Condition: if-either}
- id: executors-12
  marked: |-
    {In case {[Person-4]|Executor#person} {shall be unable|@Disqualification#unable} or {unwilling|@Renunciation#decline} to administer {{my|Testator#t} estate|Asset#estate}|Condition#case-person}, {I|Testator#t} {hereby appoint|@Nomination#appoint} {{my|Testator#t} niece|Executor#niece}, {[Person-6]|Executor#niece}, {Executrix|Executor#niece} in {his|Executor#person} stead, and {request|@Direction#direct} that {she|Executor#niece} likewise {be excused|@Excuse#excuse} from {bond|Bond#bond}.
  events:
    unable: {Executor: person}
    decline: {Executor: person}
    appoint: {Testator: t, Executor: niece, Condition: case-person}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: niece, Bond: bond}
- id: executors-13
  marked: |-
    {If {{my|Testator#t} said husband|Executor#husband} {renounces probate|@Renunciation#decline} or {dies|@Death#death} {before proving {{my|Testator#t} Will|Will#will}|Time#when}|Condition#if-husband} {I|Testator#t} {appoint|@Nomination#appoint} {the partners in the firm of Hale & Brockway|Executor#partners} of Exeter as {{my|Testator#t} Executors|Executor#partners}.
  events:
    decline: {Executor: husband}
    death: {Executor: husband, Time: when}
    appoint: {Testator: t, Executor: partners, Condition: if-husband}
- id: executors-14
  marked: |-
    Section 6.1. {Executor|Executor#executor}. {I|Testator#t} {name and appoint|@Nomination#appoint} {{my|Testator#t} trusted friend|Executor#executor}, {Augustus P. Whitfield|Executor#executor}, of {Henrico County|County#county}, {Virginia|State#state}, {sole Executor|Executor#executor} under {this Will|Will#will}, and {request|@Direction#direct} that {no|@Excuse#excuse} {surety|Duty#surety} be required on {{his|Executor#executor} official bond|Bond#bond}.
  events:
    appoint: {Testator: t, Executor: executor}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: executor, Bond: bond, Duty: surety}
- id: executors-15
  marked: |-
    {To the extent the law of {Pennsylvania|State#state} permits|Condition#extent-law}, {I|Testator#t} {excuse|@Excuse#excuse} {{my|Testator#t} Executrix|Executor#executrix} from {having {{my|Testator#t} property|Asset#property} appraised|Duty#having} and from {filing a formal account|Duty#filing}.
  events:
    excuse: {Testator: t, Executor: executrix, Duty: [having, filing], Condition: extent-law}
- id: executors-16
  marked: |-
    {If a court nevertheless insists on {a bond|Bond#bond}|Condition#if-court}, {I|Testator#t} {direct|@Direction#direct} that {{it|Bond#bond} be set at the lowest amount allowed|Duty#set} and that {{the premium|Expense#premium2} be paid from {{my|Testator#t} estate|Asset#estate}|Duty#premium}.
  events:
    direct: {Testator: t, Duty: [set, premium], Condition: if-court}
- id: executors-17
  marked: |-
    {Any Executor|Executor#executor} {who {is adjudged incompetent|@Disqualification#unable} or is convicted of a felony|Condition#who-adjudged} shall cease to serve, and {the next person named|Executor#next} {shall succeed|@Nomination#appoint} to the office.
  events:
    unable: {Executor: executor}
    appoint: {Executor: next, Condition: who-adjudged}
- id: executors-18
  marked: |-
    X. {I|Testator#t} {hereby designate and appoint|@Nomination#appoint} {[Person-2]|Executor#person} {Personal Representative|Executor#person} under {this instrument|Will#will}, {she|Executor#person} to act {{free of|@Excuse#excuse} {any bond|Bond#bond}|Condition#free-bond}, and {I|Testator#t} {grant|@Authorization#empower} {her|Executor#person} {full power to sell {any real estate|Asset#real} without an order of court|Right#full}.
  events:
    appoint: {Testator: t, Executor: person}
    excuse: {Executor: person, Bond: bond}
    empower: {Testator: t, Executor: person, Right: full}
- id: executors-19
  marked: |-
    {If {[Person-2]|Executor#person} {is not living|@Death#death} {at the time of {my|Testator#t} {death|@Death#death2}|Time#when}|Condition#if-person}, or {if {he|Executor#person} {refuses to act|@Renunciation#decline}|Condition#if-refuses}, the office of {Executor|Executor#executor} {shall go|@Nomination#appoint} to {{my|Testator#t} cousin|Executor#executor}, {[Person-7]|Executor#executor}, {{without|@Excuse#excuse} {bond|Bond#bond} or {inventory|Duty#inventory}|Condition#without-bond}.
  events:
    death: {Executor: person, Time: when}
    death2: {Testator: t}
    decline: {Executor: person}
    appoint: {Testator: t, Executor: executor, Condition: [if-person, if-refuses, without-bond]}
    excuse: {Executor: executor, Bond: bond, Duty: inventory}
- id: executors-20
  marked: |-
    {I|Testator#t} {hereby nominate and appoint|@Nomination#appoint} {{my|Testator#t} daughter|Executor#daughter}, {[Person-2]|Executor#daughter}, as {Executrix|Executor#daughter} of {this|Will#will} {{my|Testator#t} Will|Will#will}, and {direct|@Direction#direct} that {she|Executor#daughter} be permitted to serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}.
  events:
    appoint: {Testator: t, Executor: daughter}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: daughter, Bond: bond}
- id: executors-21
  marked: |-
    ITEM V. {I|Testator#t} {name, constitute and appoint|@Nomination#appoint} {{my|Testator#t} brother|Executor#brother}, {Elbert Hensley|Executor#brother}, {Executor|Executor#brother} of {{my|Testator#t} will|Will#will} and {estate|Asset#estate}, and {I|Testator#t} {direct|@Direction#direct} that {he|Executor#brother} be allowed to act {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond} and {without {reporting to any Court|Duty#reporting}|Condition#without-reporting}.
  events:
    appoint: {Testator: t, Executor: brother}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: brother, Bond: bond, Duty: reporting}
- id: executors-22
  marked: |-
    {If for any cause {{my|Testator#t} said daughter|Executor#daughter} {is unable|@Disqualification#unable} or {unwilling to serve|@Renunciation#decline}|Condition#if-cause}, {I|Testator#t} {nominate and appoint|@Nomination#appoint} {[Person-3]|Executor#person} as {alternate Executor|Executor#person}, likewise {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}.
  events:
    unable: {Executor: daughter}
    decline: {Executor: daughter}
    appoint: {Testator: t, Executor: person, Condition: [if-cause, without-bond]}
    excuse: {Executor: person, Bond: bond}
- id: executors-23
  marked: |-
    {I|Testator#t} {appoint|@Nomination#appoint} {{my|Testator#t} wife|Executor#wife}, {Juanita Sowell|Executor#wife}, to be {the Executrix|Executor#wife} of {this|Will#will}, {{my|Testator#t} Last Will and Testament|Will#will}, and {I|Testator#t} {expressly excuse|@Excuse#excuse} {her|Executor#wife} from {making {bond|Bond#bond}|Duty#making} and from {filing any inventory or settlement|Duty#filing}.
  events:
    appoint: {Testator: t, Executor: wife}
    excuse: {Testator: t, Executor: wife, Duty: [making, filing]}
- id: executors-24
  marked: |-
    {In the event {she|Executor#executor} {should predecease|@Death#death} {me|Testator#t}, or {fail|@Disqualification#unable} or {cease to act|@Renunciation#decline}|Condition#event-should}, then {I|Testator#t} {appoint|@Nomination#appoint} {{my|Testator#t} sons|Executor#sons|Executor#sons2}, {[Person-3]|Executor#sons} and {[Person-4]|Executor#sons2}, as {Co-Executors|Executor#sons|Executor#sons2}, and {direct|@Direction#direct} that {no|@Excuse#excuse} {bond|Bond#bond} be required of {them|Executor#sons|Executor#sons2}.
  events:
    death: {Executor: executor}
    unable: {Executor: executor}
    decline: {Executor: executor}
    appoint: {Testator: t, Executor: [sons, sons2], Condition: event-should}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: [sons, sons2], Bond: bond}
- id: executors-25
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {no|@Excuse#excuse} {bond|Bond#bond} or {other security|Duty#security} shall be exacted of {{my|Testator#t} Executor|Executor#executor} for the discharge of {{his|Executor#executor} duties|Duty#duties}.
  events:
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: executor, Bond: bond, Duty: security}
- id: executors-26
  marked: |-
    {I|Testator#t} {further direct|@Direction#direct} that {{my|Testator#t} Executrix|Executor#executrix} {shall not be required|@Excuse#excuse} {to file an inventory or make any accounting of {{my|Testator#t} estate|Asset#estate}|Duty#file}.
  events:
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: executrix, Duty: file}
- id: executors-27
  marked: |-
    FOURTH: {I|Testator#t} {nominate, constitute and appoint|@Nomination#appoint} {[Person-2]|Executor#person} and {[Person-3]|Executor#person2} as {Co-Executrices|Executor#person|Executor#person2} of {{my|Testator#t} estate|Asset#estate}, and {request|@Direction#direct} that {they|Executor#person|Executor#person2} be allowed to qualify {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond} and that {they|Executor#person|Executor#person2} {be relieved of|@Excuse#excuse2} {the duty of filing inventories and annual settlements|Duty#duty}.
  events:
    appoint: {Testator: t, Executor: [person, person2]}
    direct: {Testator: t, Excuse: [excuse, excuse2]}
    excuse: {Executor: [person, person2], Bond: bond}
    excuse2: {Executor: [person, person2], Duty: duty}
- id: executors-28
  marked: |-
    ARTICLE VI
    APPOINTMENT OF {PERSONAL REPRESENTATIVE|Executor#personal}
    {I|Testator#t} {designate|@Nomination#appoint} {Cumberland Valley Bank|Executor#personal}, of Cookeville, {Tennessee|State#state}, as {Personal Representative|Executor#personal} of {{my|Testator#t} estate|Asset#estate}.
  events:
    appoint: {Testator: t, Executor: personal}
- id: executors-29
  marked: |-
    {Should {[Person-2]|Executor#person} {die|@Death#death}, {resign|@Renunciation#decline}, or {be for any reason unable to serve|@Disqualification#unable}|Condition#should-person}, {I|Testator#t} {name|@Nomination#appoint} {{my|Testator#t} nephew|Executor#nephew}, {[Person-5]|Executor#nephew}, to serve in {his|Executor#person} place as {Executor|Executor#nephew}.
  events:
    death: {Executor: person}
    decline: {Executor: person}
    unable: {Executor: person}
    appoint: {Testator: t, Executor: nephew, Condition: should-person}
- id: executors-30
  marked: |-
    {I|Testator#t} {hereby waive|@Excuse#excuse} {bond|Bond#bond}, {inventory|Duty#inventory} and {accountings|Duty#accountings} for {any personal representative named herein|Executor#personal}.
  events:
    excuse: {Testator: t, Executor: personal, Bond: bond, Duty: [inventory, accountings]}
- id: executors-31
  marked: |-
    {I|Testator#t} {do hereby name and appoint|@Nomination#appoint} {{my|Testator#t} husband|Executor#husband}, {Grady Fesmire|Executor#husband}, as {Executor|Executor#husband} of {this {my|Testator#t} Last Will|Will#will}, to serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond} and {without {making an inventory|Duty#making} or {settling with the Clerk|Duty#settling}|Condition#without-making}.
  events:
    appoint: {Testator: t, Executor: husband}
    excuse: {Executor: husband, Bond: bond, Duty: [making, settling]}
- id: executors-32
  marked: |-
    {If {{my|Testator#t} husband|Executor#husband} {is not living|@Death#death} {at {my|Testator#t} {death|@Death#death2}|Time#when}|Condition#if-husband}, or {if {he|Executor#husband} {declines to serve|@Renunciation#decline}|Condition#if-declines}, {I|Testator#t} {hereby appoint|@Nomination#appoint} {{my|Testator#t} daughter|Executor#daughter}, {Rhonda Fesmire Cole|Executor#daughter}, {Executrix|Executor#daughter}, and {I|Testator#t} {likewise relieve|@Excuse#excuse} {her|Executor#daughter} of {bond|Bond#bond} and {accounting|Duty#accounting}.
  events:
    death: {Executor: husband}
    death2: {Testator: t}
    decline: {Executor: husband}
    appoint: {Testator: t, Executor: daughter, Condition: [if-husband, if-declines]}
    excuse: {Testator: t, Executor: daughter, Bond: bond, Duty: accounting}
- id: executors-33
  marked: |-
    VI. {I|Testator#t} {name and nominate|@Nomination#appoint} {[Person-4]|Executor#person}, Attorney, of Covington, {Tennessee|State#state}, as {Executor|Executor#person} of {this|Will#will} {{my|Testator#t} will|Will#will}, and {ask|@Direction#direct} that the Court allow {him|Executor#person} to serve {{without|@Excuse#excuse} giving {bond|Bond#bond}|Condition#without-giving}.
  events:
    appoint: {Testator: t, Executor: person}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: person, Bond: bond}
- id: executors-34
  marked: |-
    {If {either of {my|Testator#t} Co-Executors|Executor#either} {cannot serve|@Disqualification#unable}|Condition#if-either}, {the other|Executor#executor} {shall serve|@Nomination#appoint} alone as {Executor|Executor#executor}.
  events:
    unable: {Executor: either}
    appoint: {Testator: t, Executor: executor, Condition: if-either}
- id: executors-35
  marked: |-
    Reposing full trust in {{my|Testator#t} son|Executor#son}, {[Person-2]|Executor#son}, {I|Testator#t} {appoint|@Nomination#appoint} {him|Executor#son} {Executor|Executor#son} hereof and {direct|@Direction#direct} that {he|Executor#son} {be excused from|@Excuse#excuse} {bond|Bond#bond} and from {all reports to the Probate Court|Duty#reports}.
  events:
    appoint: {Testator: t, Executor: son}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: son, Bond: bond, Duty: reports}
- id: executors-36
  marked: |-
    {In the event that {Lucille Mabry|Executor#lucille} {does not survive|@Death#death} {me|Testator#t} or {is incapacitated|@Disqualification#unable}|Condition#event-lucille}, {I|Testator#t} {nominate|@Nomination#appoint} {Thurman Mabry|Executor#thurman} as {substitute Executor|Executor#thurman}, and {request|@Direction#direct} that {he|Executor#thurman} too serve {{without|@Excuse#excuse} {bond|Bond#bond} or {surety|Duty#surety}|Condition#without-bond}.
  events:
    death: {Executor: lucille}
    unable: {Executor: lucille}
    appoint: {Testator: t, Executor: thurman, Condition: event-lucille}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: thurman, Bond: bond, Duty: surety}
- id: executors-37
  marked: |-
    {No|@Excuse#excuse} {Executor|Executor#executor} or {Trustee|Trustee#trustee} acting hereunder need furnish {any bond|Bond#bond} or {file periodic reports|Duty#file} {in this or any other state|Condition#state}.
  events:
    excuse: {Executor: executor, Trustee: trustee, Bond: bond, Duty: file, Condition: state}
- id: executors-38
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {{my|Testator#t} Executor|Executor#executor} {give {bond|Bond#bond} with corporate surety and file a complete inventory|Duty#give}.
  events:
    direct: {Testator: t, Executor: executor, Duty: give}
- id: executors-39
  marked: |-
    7. {I|Testator#t} {appoint|@Nomination#appoint} {{my|Testator#t} niece|Executor#niece}, {[Person-3]|Executor#niece}, {Executrix|Executor#niece} of {{my|Testator#t} Last Will and Testament|Will#will}. {I|Testator#t} {direct|@Direction#direct} that {she|Executor#niece} {not be required|@Excuse#excuse} {to post {bond|Bond#bond}|Duty#post} or {to account to any court|Duty#account}.
  events:
    appoint: {Testator: t, Executor: niece}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: niece, Duty: [post, account]}
- id: executors-40
  marked: |-
    {If {both of the above|Executor#both} {fail to qualify|@Disqualification#unable}, or having qualified {die|@Death#death} or {resign|@Renunciation#decline}|Condition#if-both}, {I|Testator#t} {appoint|@Nomination#appoint} {[Organization-1]|Executor#organization} as {successor Executor|Executor#organization} of {this Will|Will#will}.
  events:
    unable: {Executor: both}
    death: {Executor: both}
    decline: {Executor: both}
    appoint: {Testator: t, Executor: organization, Condition: if-both}
- id: executors-41
  marked: |-
    {I|Testator#t} {would like|@Nomination#appoint} {{my|Testator#t} sister|Executor#sister} {Trish|Executor#sister} to be {the executor|Executor#sister}. {She|Executor#sister} {doesn't need|@Excuse#excuse} {a bond|Bond#bond}.
  events:
    appoint: {Testator: t, Executor: sister}
    excuse: {Executor: sister, Bond: bond}
- id: executors-42
  marked: |-
    {I|Testator#t} {APPOINT|@Nomination#appoint} {{my|Testator#t} son|Executor#son} {NIGEL PETER ROWNTREE|Executor#son} to be {the sole Executor|Executor#son} of {this {my|Testator#t} Will|Will#will} but {if {he|Executor#son} {shall be unwilling|@Renunciation#decline} or {unable to act|@Disqualification#unable}|Condition#if-unwilling} {I|Testator#t} {APPOINT|@Nomination#appoint2} {Fenella Oduya|Executor#fenella} of Leeds.
  events:
    appoint: {Testator: t, Executor: son}
    decline: {Executor: son}
    unable: {Executor: son}
    appoint2: {Testator: t, Executor: fenella, Condition: if-unwilling}
- id: executors-43
  marked: |-
    {I|Testator#t} {nominate|@Nomination#appoint} {{my|Testator#t} spouse|Executor#spouse} as {personal representative|Executor#spouse}, to act {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond} and {without {the intervention of any court|Duty#intervention}|Condition#without-intervention}, as allowed in {the State of Washington|State#state}.
  events:
    appoint: {Testator: t, Executor: spouse}
    excuse: {Executor: spouse, Bond: bond, Duty: intervention}
- id: executors-44
  marked: |-
    {{My|Testator#t} Executrix|Executor#executrix} {shall not be liable|@Excuse#excuse} for {any loss to {{my|Testator#t} estate|Asset#estate}|Duty#loss} {unless caused by {her|Executor#executrix} own bad faith|Condition#unless-caused}.
  events:
    excuse: {Executor: executrix, Duty: loss, Condition: unless-caused}
- id: executors-45
  marked: |-
    SIXTH: {I|Testator#t} {hereby make, constitute and appoint|@Nomination#appoint} {[Person-2]|Executor#person} {Executor|Executor#person} of {this instrument|Will#will}; {no|@Excuse#excuse} {bond|Bond#bond} is to be required of {him|Executor#person}, and {he|Executor#person} {is relieved from|@Excuse#excuse2} {making any inventory or final report|Duty#making} {at any time|Time#when}.
  events:
    appoint: {Testator: t, Executor: person}
    excuse: {Executor: person, Bond: bond}
    excuse2: {Executor: person, Duty: making, Time: when}
- id: executors-46
  marked: |-
    {I|Testator#t} {name|@Nomination#appoint} {{my|Testator#t} son|Executor#son}, {Keith Barnhill|Executor#son}, and {{my|Testator#t} daughter|Executor#daughter}, {Paula Barnhill Ott|Executor#daughter}, {Co-Executors|Executor#son|Executor#daughter} of {{my|Testator#t} will|Will#will} and {estate|Asset#estate}, and {direct|@Direction#direct} that {they|Executor#son|Executor#daughter} may serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}. {Should {either|Executor#son|Executor#daughter} {refuse to act|@Renunciation#decline}|Condition#should-either}, the other {may|@Authorization#empower} {proceed alone|Right#proceed}.
  events:
    appoint: {Testator: t, Executor: [son, daughter]}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: [son, daughter], Bond: bond}
    decline: {Executor: [son, daughter]}
    empower: {Testator: t, Executor: [son, daughter], Right: proceed, Condition: should-either}
- id: executors-47
  marked: |-
    {If {[Person-3]|Executor#person} {has died|@Death#death} or {is disqualified by reason of non-residence|@Disqualification#unable}|Condition#if-person}, then {I|Testator#t} {name and appoint|@Nomination#appoint} {[Person-6]|Executor#person2} as {Executrix|Executor#person2}, to serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond} also.
  events:
    death: {Executor: person}
    unable: {Executor: person}
    appoint: {Testator: t, Executor: person2, Condition: [if-person, without-bond]}
    excuse: {Executor: person2, Bond: bond}
- id: executors-48
  marked: |-
    To the extent allowed by law, {I|Testator#t} {release|@Excuse#excuse} {{my|Testator#t} said Executor|Executor#executor} from {the filing of an inventory|Duty#filing} and {the making of a final settlement with the Court|Duty#making}.
  events:
    excuse: {Testator: t, Executor: executor, Duty: [filing, making]}
- id: executors-49
  marked: |-
    {I|Testator#t} {hereby name and appoint|@Nomination#appoint} {{my|Testator#t} son|Executor#son}, {[Person-3]|Executor#son}, as {Executor|Executor#son} of {this|Will#will} {{my|Testator#t} Will|Will#will} and {estate|Asset#estate}, and {I|Testator#t} {direct|@Direction#direct} that {he|Executor#son} be permitted to act {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond} and {without {making settlement with the Court|Duty#making}|Condition#without-making}.
  events:
    appoint: {Testator: t, Executor: son}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: son, Bond: bond, Duty: making}
- id: executors-50
  marked: |-
    {If {he|Executor#executor} {is unable to serve|@Disqualification#unable} for any reason|Condition#if-unable}, {I|Testator#t} {then appoint|@Nomination#appoint} {{my|Testator#t} granddaughter|Executor#granddaughter}, {Missy Vandiver|Executor#granddaughter}, as {Executrix|Executor#granddaughter}, also {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}.
  events:
    unable: {Executor: executor}
    appoint: {Testator: t, Executor: granddaughter, Condition: [if-unable, without-bond]}
    excuse: {Executor: granddaughter, Bond: bond}
- id: executors-51
  marked: |-
    {I|Testator#t} {nominate and appoint|@Nomination#appoint} {[Person-2]|Executor#person} to serve as {Executrix|Executor#person} of {{my|Testator#t} Last Will and Testament|Will#will}.
  events:
    appoint: {Testator: t, Executor: person}
- id: executors-52
  marked: |-
    {I|Testator#t} {request|@Direction#direct} that {{my|Testator#t} said Executrix|Executor#executrix} {be relieved of|@Excuse#excuse} {the requirement of giving {bond|Bond#bond} or filing an inventory|Duty#requirement}.
  events:
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: executrix, Duty: requirement}
- id: executors-53
  marked: |-
    {In the event of the {death|@Death#death}, {resignation|@Renunciation#decline} or {incapacity|@Disqualification#unable} of {{my|Testator#t} said wife|Executor#wife}|Condition#event-death}, {I|Testator#t} {appoint|@Nomination#appoint} {Forked Deer Bank and Trust|Executor#forked} as {Executor|Executor#forked} in {her|Executor#wife} stead.
  events:
    death: {Executor: wife}
    decline: {Executor: wife}
    unable: {Executor: wife}
    appoint: {Testator: t, Executor: forked, Condition: event-death}
- id: executors-54
  marked: |-
    ITEM IX. {I|Testator#t} {appoint|@Nomination#appoint} {{my|Testator#t} friend|Executor#friend}, {Verlon Pate|Executor#friend}, {Executor|Executor#friend} of {{my|Testator#t} estate|Asset#estate}, and {direct|@Direction#direct} that {no|@Excuse#excuse} {bond|Bond#bond} or {surety|Duty#surety} be asked of {him|Executor#friend} as such.
  events:
    appoint: {Testator: t, Executor: friend}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Executor: friend, Bond: bond, Duty: surety}
- id: executors-55
  marked: |-
    {Should {{my|Testator#t} daughter|Executor#daughter} {predecease|@Death#death} {me|Testator#t} or {refuse to serve|@Renunciation#decline}|Condition#should-daughter}, {I|Testator#t} {nominate|@Nomination#appoint} {[Person-4]|Executor#person} as {Executor|Executor#person}, and {I|Testator#t} {confer|@Authorization#empower} on {him|Executor#person} {the same powers|Right#same}.
  events:
    death: {Executor: daughter}
    decline: {Executor: daughter}
    appoint: {Testator: t, Executor: person, Condition: should-daughter}
    empower: {Testator: t, Executor: person, Right: same}
- id: executors-56
  marked: |-
    {I|Testator#t} {specifically waive|@Excuse#excuse} {the filing of any inventory or accounting|Duty#filing} by {{my|Testator#t} Co-Executors|Executor#co}.
  events:
    excuse: {Testator: t, Executor: co, Duty: filing}
