# Trusts, guardians and conservators. Invented and model-labelled.
- id: trusts-1
  marked: |-
    {If {any beneficiary|Beneficiary#beneficiary} is under twenty-five {at {my|Testator#t} {death|@Death#death}|Time#when}|Condition#if-beneficiary}, {{that beneficiary's|Beneficiary#beneficiary} share|Asset#beneficiary2} {shall be held|@NonProbateInstrumentCreation#settle} in {a separate trust|Trust#trust} by {{my|Testator#t} Trustee|Trustee#trustee}.
  events:
    death: {Testator: t}
    settle: {Trustee: trustee, Trust: trust, Asset: beneficiary2, Condition: if-beneficiary}
- id: trusts-2
  marked: |-
    {I|Testator#t} {appoint|@Nomination#appoint} {Merrimack Savings and Trust Company|Trustee#merrimack} as {Trustee|Trustee#merrimack} of {each trust created under {this Will|Will#will}|Trust#trust}, and {no|@Excuse#excuse} {bond|Bond#bond} shall be required of {it|Trustee#merrimack}.
  events:
    appoint: {Testator: t, Trustee: merrimack}
    excuse: {Trustee: merrimack, Bond: bond}
- id: trusts-3
  marked: |-
    {I|Testator#t} {give|@Bequest#gift} {the remainder of {my|Testator#t} estate|Asset#remainder} to {the trustee of {the Halvorsen Family Living Trust|Trust#trust}|Beneficiary#trustee}, which {I|Testator#t} {established|@NonProbateInstrumentCreation#settle} {on April 2, 2016|Date#date}, to be administered under {its|Trust#trust} terms.
  events:
    gift: {Testator: t, Beneficiary: trustee, Asset: remainder}
    settle: {Trust: trust}
- id: trusts-4
  marked: |-
    {The Trustee|Trustee#trustee} {shall|@Direction#direct} {pay {the net income|Asset#net} to {{my|Testator#t} wife|Beneficiary#wife}|Duty#pay} {at least quarterly|Time#when}, and {may|@Authorization#empower} {use {principal|Asset#principal} for {her|Beneficiary#wife} benefit|Right#use} {when needed for {her|Beneficiary#wife} health or support|Condition#when-needed}.
  events:
    direct: {Testator: t, Trustee: trustee, Duty: pay, Time: when}
    empower: {Testator: t, Trustee: trustee, Right: use, Condition: when-needed}
- id: trusts-5
  marked: |-
    {I|Testator#t} {hereby create|@NonProbateInstrumentCreation#settle} {a special needs trust|Trust#trust} for {{my|Testator#t} son|Beneficiary#son}, {[Person-4]|Beneficiary#son}, to be funded with {$150,000|Asset#asset}, and {I|Testator#t} {name|@Nomination#appoint} {[Person-5]|Trustee#person} as {Trustee|Trustee#person} of {that trust|Trust#trust}.
  events:
    settle: {Trustee: person, Trust: trust, Asset: asset}
    appoint: {Testator: t, Trustee: person}
- id: trusts-6
  marked: |-
    {When {{my|Testator#t} youngest child|Beneficiary#youngest} turns thirty|Time#when}, {the trust|Trust#trust} ends and {{my|Testator#t} Trustee|Trustee#trustee} {must|@Direction#direct} {distribute|@Bequest#gift} {what remains|Asset#what} {equally|Condition#equally} to {{my|Testator#t} then living children|Beneficiary#then}.
  events:
    direct: {Testator: t, Trustee: trustee, Bequest: gift, Time: when}
    gift: {Beneficiary: then, Asset: what, Condition: equally, Time: when}
- id: trusts-7
  marked: |-
    {{My|Testator#t} Trustees|Trustee#trustees} {shall hold|@NonProbateInstrumentCreation#settle} {{my|Testator#t} Residuary Estate|Asset#residuary} {UPON TRUST|Trust#trust} {to pay {the income|Asset#income} to {{my|Testator#t} husband|Beneficiary#husband} {during {his|Beneficiary#husband} life|Time#when}|Duty#pay} and {after {his|Beneficiary#husband} {death|@Death#death}|Time#when2} {for|@Bequest#gift} {{my|Testator#t} children|Beneficiary#children} {absolutely|Condition#absolutely}.
  events:
    settle: {Trustee: trustees, Trust: trust, Asset: residuary}
    death: {Beneficiary: husband}
    gift: {Beneficiary: children, Asset: residuary, Condition: absolutely, Time: when2}
- id: trusts-8
  marked: |-
    {If {Miriam Adeyemi|Trustee#miriam} {dies|@Death#death} or {steps down|@Renunciation#decline} as {Trustee|Trustee#miriam}|Condition#if-miriam}, {I|Testator#t} {appoint|@Nomination#appoint} {{her|Trustee#miriam} brother|Trustee#brother}, {Tunde Adeyemi|Trustee#brother}, as {successor Trustee|Trustee#brother}.
  events:
    death: {Trustee: miriam}
    decline: {Trustee: miriam}
    appoint: {Testator: t, Trustee: brother, Condition: if-miriam}
- id: trusts-9
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} {the Trustee|Trustee#trustee} {to send {each adult beneficiary|Beneficiary#adult} a written statement of {the trust|Trust#trust}|Duty#send} {once a year|Time#when}, but {I|Testator#t} {release|@Excuse#excuse} {him|Trustee#trustee} from {accounting to a judge|Duty#accounting}.
  events:
    direct: {Testator: t, Trustee: trustee, Duty: send, Time: when}
    excuse: {Testator: t, Trustee: trustee, Duty: accounting}
- id: trusts-10
  marked: |-
    No interest of {a beneficiary|Beneficiary#beneficiary} in {any trust hereunder|Trust#trust} may be assigned or reached by {creditors|NonBeneficiary#creditors} {before it is actually paid over|Time#when}.
- id: trusts-11
  marked: |-
    {If {{my|Testator#t} wife|NonBeneficiary#wife} {does not survive|@Death#death} {me|Testator#t}|Condition#if-wife}, {I|Testator#t} {appoint|@Nomination#appoint} {{my|Testator#t} brother|Guardian#brother}, {Caleb Thornquist|Guardian#brother}, as {Guardian|Guardian#brother} of the person of {each of {my|Testator#t} minor children|Beneficiary#minor}.
  events:
    death: {NonBeneficiary: wife}
    appoint: {Testator: t, Guardian: brother, Condition: if-wife}
- id: trusts-12
  marked: |-
    {I|Testator#t} {want|@Nomination#appoint} {Nora Feld|Guardian#nora} and {Isaac Feld|Guardian#isaac} to be {the guardians|Guardian#nora|Guardian#isaac} of {{my|Testator#t} kids|Beneficiary#kids}. {They|Guardian#nora|Guardian#isaac} {do not have to|@Excuse#excuse} post {a bond|Bond#bond}.
  events:
    appoint: {Testator: t, Guardian: [nora, isaac]}
    excuse: {Guardian: [nora, isaac], Bond: bond}
- id: trusts-13
  marked: |-
    {I|Testator#t} {APPOINT|@Nomination#appoint} {{my|Testator#t} sister|Guardian#sister} {Beatrice Holloway|Guardian#sister} of Norwich to be {guardian|Guardian#sister} of {any child of {mine|Testator#t}|Beneficiary#child} {who is under eighteen {at the {death|@Death#death} of the survivor of {myself|Testator#t} and {{my|Testator#t} husband|NonBeneficiary#husband}|Time#when}|Condition#who-under}.
  events:
    appoint: {Testator: t, Guardian: sister, Condition: who-under}
    death: {Testator: t, NonBeneficiary: husband}
- id: trusts-14
  marked: |-
    {Should it become necessary to protect {the property of {a minor child of {mine|Testator#t}|Beneficiary#minor}|Asset#property}|Condition#should-become}, {I|Testator#t} {nominate|@Nomination#appoint} {[Person-6]|Conservator#person} as {Conservator|Conservator#person}, to serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}.
  events:
    appoint: {Testator: t, Conservator: person, Condition: [should-become, without-bond]}
    excuse: {Conservator: person, Bond: bond}
- id: trusts-15
  marked: |-
    {I|Testator#t} {authorize|@Authorization#empower} {the Guardian|Guardian#guardian} {to consent to medical treatment for {{my|Testator#t} daughter|Beneficiary#daughter} and to choose {her|Beneficiary#daughter} schools|Right#consent}, and {to move {her|Beneficiary#daughter} out of {Utah|State#state}|Right#move} {is also permitted|@Authorization#empower2} {if {the Guardian|Guardian#guardian} thinks it wise|Condition#if-guardian}.
  events:
    empower: {Testator: t, Guardian: guardian, Right: consent}
    empower2: {Testator: t, Guardian: guardian, Right: move, Condition: if-guardian}
- id: trusts-16
  marked: |-
    {If {Paulette Rainey|Guardian#paulette} {is unable to act|@Disqualification#unable} as {guardian|Guardian#paulette}|Condition#if-paulette}, {I|Testator#t} {name|@Nomination#appoint} {Desmond Rainey|Guardian#desmond} as {guardian|Guardian#desmond}, and {I|Testator#t} {name|@Nomination#appoint2} {Ozark Heritage Bank|Conservator#ozark} as {conservator|Conservator#ozark} of {{{my|Testator#t} son's|Beneficiary#son2} estate|Asset#son}.
  events:
    unable: {Guardian: paulette}
    appoint: {Testator: t, Guardian: desmond, Condition: if-paulette}
    appoint2: {Testator: t, Conservator: ozark}
- id: trusts-17
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {no|@Excuse#excuse} {guardian|Guardian#guardian}, {conservator|Conservator#conservator} or {trustee|Trustee#trustee} serving under {this Will|Will#will} be made to give {bond|Bond#bond} or {other security|Duty#security}.
  events:
    direct: {Testator: t, Excuse: excuse}
    excuse: {Trustee: trustee, Guardian: guardian, Conservator: conservator, Bond: bond, Duty: security}
- id: trusts-18
  marked: |-
    {If {any grandchild of mine|Beneficiary#grandchild} is under the age of twenty-one (21) {at {my|Testator#t} {death|@Death#death}|Time#when}|Condition#if-grandchild}, {I|Testator#t} {direct|@Direction#direct} that {{his or her|Beneficiary#grandchild} share|Asset#share} {be held|@NonProbateInstrumentCreation#settle} in {trust|Trust#trust} by {[Person-5]|Trustee#person} as {Trustee|Trustee#person}.
  events:
    death: {Testator: t}
    direct: {Testator: t, NonProbateInstrumentCreation: settle, Condition: if-grandchild}
    settle: {Trustee: person, Trust: trust, Asset: share}
- id: trusts-19
  marked: |-
    {I|Testator#t} {nominate and appoint|@Nomination#appoint} {{my|Testator#t} brother|Trustee#brother}, {Wilburn Cagle|Trustee#brother}, as {Trustee|Trustee#brother} of {said trust|Trust#trust}, and {direct|@Direction#direct} that {he|Trustee#brother} serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}.
  events:
    appoint: {Testator: t, Trustee: brother}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Trustee: brother, Bond: bond}
- id: trusts-20
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Trustee|Trustee#trustee} {to use {the income and principal|Asset#income} for the support and schooling of {said children|Beneficiary#children}|Duty#use} and {to render an account to the Chancery Court each year|Duty#render}.
  events:
    direct: {Testator: t, Trustee: trustee, Duty: [use, render]}
- id: trusts-21
  marked: |-
    {When {[Person-4]|Beneficiary#person} reaches the age of twenty-five|Time#when}, {the trust|Trust#trust} shall terminate and {the balance|Asset#balance} {shall be paid over|@Bequest#gift} to {him|Beneficiary#person} {free of trust|Condition#free-trust}.
  events:
    gift: {Beneficiary: person, Asset: balance, Condition: free-trust, Time: when}
- id: trusts-22
  marked: |-
    {The Trustee|Trustee#trustee} {is empowered|@Authorization#empower} {to encroach upon {the corpus|Asset#corpus}|Right#encroach} {if the income is not enough for the medical care of {{my|Testator#t} wife|Beneficiary#wife}|Condition#if-income}.
  events:
    empower: {Trustee: trustee, Right: encroach, Condition: if-income}
- id: trusts-23
  marked: |-
    {Should {{my|Testator#t} wife|NonBeneficiary#wife} {predecease|@Death#death} {me|Testator#t} while {any child of {ours|Testator#t|NonBeneficiary#wife}|Beneficiary#child} is a minor|Condition#should-wife}, {I|Testator#t} {appoint|@Nomination#appoint} {[Person-6]|Guardian#person} and {[Person-7]|Guardian#person2} as {Guardians|Guardian#person|Guardian#person2} of {such child|Beneficiary#child}, to serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}.
  events:
    death: {NonBeneficiary: wife}
    appoint: {Testator: t, Guardian: [person, person2], Condition: should-wife}
    excuse: {Guardian: [person, person2], Bond: bond}
- id: trusts-24
  marked: |-
    {If {[Person-5]|Trustee#person} {is unable|@Disqualification#unable} or {unwilling to continue|@Renunciation#decline} as {Trustee|Trustee#person}|Condition#if-person}, {I|Testator#t} {appoint|@Nomination#appoint} {[Organization-1]|Trustee#organization} as {successor Trustee|Trustee#organization}.
  events:
    unable: {Trustee: person}
    decline: {Trustee: person}
    appoint: {Testator: t, Trustee: organization, Condition: if-person}
- id: trusts-25
  marked: |-
    {I|Testator#t} {give, devise and bequeath|@Bequest#gift} {{my|Testator#t} residuary estate|Asset#residuary} to {{my|Testator#t} Trustee|Trustee#trustee}, {to be held|@NonProbateInstrumentCreation#settle} in {trust|Trust#trust} for {{my|Testator#t} daughter|Beneficiary#daughter}, {Callie Rusk|Beneficiary#daughter}, {until {she|Beneficiary#daughter} is thirty years old|Time#when}.
  events:
    gift: {Testator: t, Beneficiary: daughter, Asset: residuary}
    settle: {Trustee: trustee, Trust: trust, Asset: residuary, Time: when}
- id: trusts-26
  marked: |-
    {I|Testator#t} {establish|@NonProbateInstrumentCreation#settle} {a trust|Trust#trust} of {$8,000|Asset#asset} for the care of {my|Testator#t} horses, with {Dale Furr|Trustee#dale} as {trustee|Trustee#dale}.
  events:
    settle: {Trustee: dale, Trust: trust, Asset: asset}
- id: trusts-27
  marked: |-
    {If {{my|Testator#t} mother|Guardian#mother} {dies|@Death#death} or {declines to act|@Renunciation#decline} as {guardian|Guardian#mother}|Condition#if-mother}, {I|Testator#t} {want|@Nomination#appoint} {{my|Testator#t} friend|Guardian#friend} {Bree Landry|Guardian#friend} to raise {{my|Testator#t} son|Beneficiary#son}.
  events:
    death: {Guardian: mother}
    decline: {Guardian: mother}
    appoint: {Testator: t, Guardian: friend, Condition: if-mother}
- id: trusts-28
  marked: |-
    {I|Testator#t} {nominate|@Nomination#appoint} {{my|Testator#t} sister|Conservator#sister}, {Ardith Kline|Conservator#sister}, as {conservator|Conservator#sister} for {{my|Testator#t} disabled son|Beneficiary#disabled}, and {I|Testator#t} {request|@Direction#direct} that {she|Conservator#sister} {be excused|@Excuse#excuse} from {annual accountings|Duty#annual}.
  events:
    appoint: {Testator: t, Conservator: sister}
    direct: {Testator: t, Excuse: excuse}
    excuse: {Conservator: sister, Duty: annual}
- id: trusts-29
  marked: |-
    {I|Testator#t} {request|@Direction#direct} that {the Guardian|Guardian#guardian} {keep {{my|Testator#t} children|Beneficiary#children} together and bring {them|Beneficiary#children} up in the church|Duty#keep}.
  events:
    direct: {Testator: t, Guardian: guardian, Duty: keep}
