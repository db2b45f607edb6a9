# Powers and options. Invented and model-labelled.
- id: powers-1
  marked: |-
    {I|Testator#t} {authorize|@Authorization#empower} {{my|Testator#t} Executor|Executor#executor} {to sell, lease, mortgage or exchange {any asset of {my|Testator#t} estate|Asset#asset}|Right#sell}, {at public or private sale and on the terms {he|Executor#executor} thinks best|Condition#public-private}.
  events:
    empower: {Testator: t, Executor: executor, Right: sell, Condition: public-private}
- id: powers-2
  marked: |-
    {{My|Testator#t} personal representative|Executor#personal} {can|@Authorization#empower} {hire lawyers and accountants, settle claims and sign tax returns|Right#hire} for {{my|Testator#t} estate|Asset#estate}.
  events:
    empower: {Testator: t, Executor: personal, Right: hire}
- id: powers-3
  marked: |-
    In addition to powers given by law, {I|Testator#t} {confer|@Authorization#empower} on {{my|Testator#t} Executrix|Executor#executrix} {every power listed in the {Connecticut|State#state} Fiduciary Powers Act|Right#power}, as it reads {on the date of {this Will|Will#will}|Time#when}.
  events:
    empower: {Testator: t, Executor: executrix, Right: power}
- id: powers-4
  marked: |-
    {{My|Testator#t} Trustees|Trustee#trustees} {shall have|@Authorization#empower} {power to invest {trust money|Asset#trust} in investments of any kind|Right#power} {as if {they|Trustee#trustees} were beneficially entitled|Condition#if-were}.
  events:
    empower: {Testator: t, Trustee: trustees, Right: power, Condition: if-were}
- id: powers-5
  marked: |-
    ARTICLE VII. {I|Testator#t} {hereby empower|@Authorization#empower} {[Person-3]|Executor#person}, as {Executor|Executor#person}, {to carry on {{my|Testator#t} hardware business|Asset#hardware}|Right#carry} {for up to two years after {my|Testator#t} {death|@Death#death}|Time#when}, {without personal liability for ordinary losses|Condition#without-personal}.
  events:
    empower: {Testator: t, Executor: person, Right: carry, Condition: without-personal, Time: when}
    death: {Testator: t}
- id: powers-6
  marked: |-
    {I|Testator#t} {give|@Authorization#empower} {{my|Testator#t} Executor|Executor#executor} {authority to access, copy and close {{my|Testator#t} email, social media and other digital accounts|Asset#email}|Right#authority}.
  events:
    empower: {Testator: t, Executor: executor, Right: authority}
- id: powers-7
  marked: |-
    {{My|Testator#t} tenant|NonBeneficiary#tenant}, {Wyatt Brubaker|NonBeneficiary#tenant}, {shall have|@Authorization#empower} {the right to buy {the north pasture|Asset#north}|Right#right} {at its appraised price|Condition#appraised-price}, {for six months after {this Will|Will#will} {is admitted to probate|@Probate#prove}|Time#when}.
  events:
    empower: {Testator: t, NonBeneficiary: tenant, Right: right, Condition: appraised-price, Time: when}
    prove: {Will: will}
- id: powers-8
  marked: |-
    {I|Testator#t} {permit|@Authorization#empower} {{my|Testator#t} aunt|Beneficiary#aunt}, {Winifred Oakes|Beneficiary#aunt}, {to live in {{my|Testator#t} flat in Brighton|Asset#flat} rent free|Right#live} {until {she|Beneficiary#aunt} {dies|@Death#death} or moves out|Time#when}, {provided {she|Beneficiary#aunt} keeps {it|Asset#flat} insured|Condition#provided-keeps}.
  events:
    empower: {Testator: t, Beneficiary: aunt, Right: live, Condition: provided-keeps, Time: when}
    death: {Beneficiary: aunt}
- id: powers-9
  marked: |-
    {I|Testator#t} {grant|@Authorization#empower} to {{my|Testator#t} Executor|Executor#executor} {all of the powers enumerated in Section 35-50-110 of the {Tennessee|State#state} Code|Right#powers}, which {I|Testator#t} adopt by this reference {as though written out here in full|Condition#though-written}.
  events:
    empower: {Testator: t, Executor: executor, Right: powers, Condition: though-written}
- id: powers-10
  marked: |-
    {I|Testator#t} {hereby authorize and empower|@Authorization#empower} {{my|Testator#t} Executrix|Executor#executrix} {to sell {any real or personal property of {my|Testator#t} estate|Asset#real}|Right#sell}, {publicly or privately|Condition#publicly-privately}, {without the approval of any court|Condition#without-approval}.
  events:
    empower: {Testator: t, Executor: executrix, Right: sell, Condition: [publicly-privately, without-approval]}
- id: powers-11
  marked: |-
    ITEM VII. {POWERS|Right#powers}. {I|Testator#t} {give|@Authorization#empower} {{my|Testator#t} Personal Representative|Executor#personal} {full power to compromise {claims|Debt#debt}, borrow money and lease {real estate|Asset#real}|Right#powers}, and {to execute all deeds needed for those purposes|Right#execute}, {in {his|Executor#personal} sole discretion|Condition#sole-discretion}.
  events:
    empower: {Testator: t, Executor: personal, Right: [powers, execute], Condition: sole-discretion}
- id: powers-12
  marked: |-
    {{My|Testator#t} Executor|Executor#executor} {is authorized|@Authorization#empower} {to retain {any stocks or bonds {I|Testator#t} own {at {my|Testator#t} {death|@Death#death}|Time#when}|Asset#stocks}|Right#retain} {for as long as {he|Executor#executor} thinks prudent|Time#when2}.
  events:
    empower: {Testator: t, Executor: executor, Right: retain, Time: when2}
    death: {Testator: t}
- id: powers-13
  marked: |-
    {I|Testator#t} incorporate herein, {as completely as if recited word for word|Condition#completely-if}, {the fiduciary powers listed in T.C.A. §35-50-110|Right#fiduciary}, and {I|Testator#t} {confer|@Authorization#empower} {those powers|Right#fiduciary} on {{my|Testator#t} Co-Executors|Executor#co}.
  events:
    empower: {Testator: t, Executor: co, Right: fiduciary, Condition: completely-if}
- id: powers-14
  marked: |-
    {{My|Testator#t} substitute Executrix|Executor#substitute} {shall have|@Authorization#empower} {the same rights, powers and discretion|Right#same} as {the Executor first named|Executor#executor}.
  events:
    empower: {Testator: t, Executor: substitute, Right: same}
- id: powers-15
  marked: |-
    {I|Testator#t} {direct|@Direction#direct} that {[Person-4]|NonBeneficiary#person} {shall have|@Authorization#empower} {the first right to buy {{my|Testator#t} cattle and hay equipment|Asset#cattle}|Right#first} {at appraised value|Condition#appraised-value}, {within ninety (90) days after {my|Testator#t} {death|@Death#death}|Time#when}.
  events:
    direct: {Testator: t, Authorization: empower}
    empower: {Testator: t, NonBeneficiary: person, Right: first, Condition: appraised-value, Time: when}
    death: {Testator: t}
- id: powers-16
  marked: |-
    {I|Testator#t} {authorize|@Authorization#empower} and {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {to convert {{my|Testator#t} remaining property|Asset#remaining} into cash|Duty#convert|Right#convert2}.
  events:
    empower: {Testator: t, Executor: executor, Right: convert2}
    direct: {Testator: t, Executor: executor, Duty: convert}
- id: powers-17
  marked: |-
    {In addition to the powers conferred by law|Condition#addition-powers}, {I|Testator#t} {vest|@Authorization#empower} {{my|Testator#t} Executor|Executor#executor} with the following authority:
    (a) {To invest and reinvest {the funds of {my|Testator#t} estate|Asset#funds}|Right#invest};
    (b) {To employ attorneys and appraisers|Right#employ};
    (c) {To make distribution in cash or in kind|Right#make}.
  events:
    empower: {Testator: t, Executor: executor, Right: [invest, employ, make], Condition: addition-powers}
- id: powers-18
  marked: |-
    {{My|Testator#t} wife|Beneficiary#wife} {shall have|@Authorization#empower} {the right to occupy {{our|Testator#t|Beneficiary#wife} home|Asset#home}|Right#right} {until {she|Beneficiary#wife} remarries or {dies|@Death#death}|Time#when}.
  events:
    empower: {Testator: t, Beneficiary: wife, Right: right, Time: when}
    death: {Beneficiary: wife}
- id: powers-19
  marked: |-
    {If {any devisee|Beneficiary#devisee} is a minor|Condition#if-devisee}, {{my|Testator#t} Executrix|Executor#executrix} {may|@Authorization#empower} {deliver {{that devisee's|Beneficiary#devisee} share|Asset#devisee2} to a parent or custodian|Right#deliver}.
  events:
    empower: {Testator: t, Executor: executrix, Right: deliver, Condition: if-devisee}
- id: powers-20
  marked: |-
    {{My|Testator#t} Executor|Executor#executor} {may|@Authorization#empower} {make any election available under the tax laws|Right#make} {without adjusting the shares of {the beneficiaries|Beneficiary#beneficiaries}|Condition#without-adjusting}, and {no purchaser|NonBeneficiary#purchaser} {shall be obliged|@Excuse#excuse} {to see to the application of the purchase money|Duty#see}.
  events:
    empower: {Testator: t, Executor: executor, Right: make, Condition: without-adjusting}
    excuse: {NonBeneficiary: purchaser, Duty: see}
- id: powers-21
  marked: |-
    {I|Testator#t} {leave|@Authorization#empower} to {[Person-2]|Beneficiary#person} {the choice of which keepsakes to give to {{my|Testator#t} friends|Beneficiary#friends}|Right#choice}, {as {he|Beneficiary#person} thinks best|Condition#thinks-best}.
  events:
    empower: {Testator: t, Beneficiary: person, Right: choice, Condition: thinks-best}
- id: powers-22
  marked: |-
    {{My|Testator#t} Trustees|Trustee#trustees} {may|@Authorization#empower} {postpone the sale of {any part of {my|Testator#t} estate|Asset#part}|Right#postpone} {without being liable for loss|Condition#without-liable}.
  events:
    empower: {Testator: t, Trustee: trustees, Right: postpone, Condition: without-liable}
- id: powers-23
  marked: |-
    {I|Testator#t} {empower|@Authorization#empower} {{my|Testator#t} Executor|Executor#executor} {to administer {{my|Testator#t} estate|Asset#estate} under the {California|State#state} Independent Administration of Estates Act|Right#administer}.
  events:
    empower: {Testator: t, Executor: executor, Right: administer}
- id: powers-24
  marked: |-
    {I|Testator#t} {expressly authorize|@Authorization#empower} {{my|Testator#t} Executrix|Executor#executrix} {to sell and convey {{my|Testator#t} real property|Asset#real}|Right#sell} {upon such terms as {she|Executor#executrix} deems best|Condition#upon-terms}.
  events:
    empower: {Testator: t, Executor: executrix, Right: sell, Condition: upon-terms}
- id: powers-25
  marked: |-
    {I|Testator#t} {give and grant|@Authorization#empower} unto {{my|Testator#t} Executor|Executor#executor} {every power allowed to fiduciaries by {Tennessee|State#state} law|Right#power}, {to be exercised without order of court|Condition#exercised-without}.
  events:
    empower: {Testator: t, Executor: executor, Right: power, Condition: exercised-without}
