# Attestation clauses, affidavits and jurats. Invented and model-labelled.
- id: witnesses-1
  marked: |-
    {SIGNED|@SignWill#sign} by {the above named|Testator#t} {Alistair John Pemberton|Testator#t} as {{his|Testator#t} last Will|Will#will} {in {our|Witness#witness} joint presence|Condition#joint-presence} and then {by|@SignWill#sign2} {us|Witness#witness} {in {his|Testator#t}|Condition#condition}.
  events:
    sign: {Testator: t, Will: will, Condition: joint-presence}
    sign2: {Witness: witness, Will: will, Condition: condition}
- id: witnesses-2
  marked: |-
    {On the date shown above|Date#date}, {Dana Whitlock|Testator#t} {told|@WillCreation#make} {us|Witness#witness} that {this document|Will#will} is {{her|Testator#t} will|Will#will} and {asked|@Direction#direct} {us|Witness#witness} to {witness|@Attestation#attest} {it|Will#will}. {We|Witness#witness} {watched|@Attestation#attest2} {her|Testator#t} {sign|@SignWill#sign}, and {we|Witness#witness} now {sign|@SignWill#sign2} below {while {she|Testator#t} watches|Condition#while-watches}.
  events:
    make: {Testator: t, Will: will, Date: date}
    direct: {Testator: t, Witness: witness, Attestation: attest}
    attest: {Witness: witness, Will: will}
    attest2: {Witness: witness, SignWill: sign}
    sign: {Testator: t, Will: will}
    sign2: {Witness: witness, Will: will, Condition: while-watches}
- id: witnesses-3
  marked: |-
    {This instrument|Will#will} was {on this date|Date#date} {subscribed|@SignWill#sign} and {acknowledged|@WillCreation#make} by {[Person-1]|Testator#t} as {{his|Testator#t} Last Will and Testament|Will#will} {before {us|Witness#witness}|Condition#before}; whereupon {we|Witness#witness}, {at {his|Testator#t} instance|Condition#instance}, {in {his|Testator#t} view|Condition#view} and {in the view of {one another|Witness#witness}|Condition#view-another}, {have written|@SignWill#sign2} {our|Witness#witness} names as {attesting witnesses|Witness#witness}.
  events:
    sign: {Testator: t, Will: will, Condition: before, Date: date}
    make: {Testator: t, Will: will, Condition: before, Date: date}
    sign2: {Witness: witness, Will: will, Condition: [instance, view, view-another]}
- id: witnesses-4
  marked: |-
    {We|Witness#witness}, {the undersigned|Witness#witness}, {certify|@Attestation#attest} that {the Testatrix|Testator#t} appeared to {us|Witness#witness} {to be of sound mind and memory|Condition#sound-mind} and {to be acting of {her|Testator#t} own free will|Condition#acting-own} {when {she|Testator#t} {executed|@SignWill#sign} {the foregoing Will|Will#will}|Time#when}.
  events:
    attest: {Witness: witness, Condition: [sound-mind, acting-own], Time: when}
    sign: {Testator: t, Will: will}
- id: witnesses-5
  marked: |-
    {Signed, sealed|@SignWill#sign}, and {published|@WillCreation#make} by {Cornelius Baptiste Rudd|Testator#t}, {the Testator|Testator#t}, as and for {{his|Testator#t} Last Will|Will#will}, {in the presence of {both of us|Witness#witness}|Condition#presence-both}, and {we|Witness#witness} {at {his|Testator#t} request|Condition#request} {do attest|@Attestation#attest} {the same|Will#will} {in the presence of {the Testator|Testator#t} and of {each other|Witness#witness}|Condition#presence-testator} {this 11th day of August, 2003|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: presence-both}
    make: {Testator: t, Will: will, Condition: presence-both}
    attest: {Witness: witness, Will: will, Condition: [request, presence-testator], Date: date}
- id: witnesses-6
  marked: |-
    {Each of us|Witness#witness} {declares|@Attestation#attest} {under penalty of perjury under the laws of {California|State#state}|Condition#under-penalty} that {we|Witness#witness} were {present together|Condition#present-together} {when {Graciela Montoya|Testator#t} {signed|@SignWill#sign} {this Will|Will#will}|Time#when}.
  events:
    attest: {Witness: witness, SignWill: sign, Condition: [under-penalty, present-together]}
    sign: {Testator: t, Will: will}
- id: witnesses-7
  marked: |-
    {[Person-9]|Witness#witness}, {Witness|Witness#witness}, residing at [Address-2], {Vermont|State#state}; {[Person-10]|Witness#witness2}, {Witness|Witness#witness2}, residing at [Address-3], {New Hampshire|State#state}
- id: witnesses-8
  marked: |-
    {We|Witness#witness} {hereby attest|@Attestation#attest} that {HELEN R. VASQUEZ|Testator#t} {signed|@SignWill#sign} {the above instrument|Will#will} {in {our|Witness#witness} presence|Condition#presence} and {declared|@WillCreation#make} {it|Will#will} {{her|Testator#t} Will|Will#will}, and {we|Witness#witness}, {being each above fourteen years of age|Condition#above-fourteen}, {do subscribe|@SignWill#sign2} {our|Witness#witness} names {in {her|Testator#t} presence|Condition#presence2} and {at {her|Testator#t} request|Condition#request} {on March 27, 2013|Date#date}.
  events:
    attest: {Witness: witness, SignWill: sign, WillCreation: make}
    sign: {Testator: t, Will: will, Condition: presence}
    make: {Testator: t, Will: will}
    sign2: {Witness: witness, Will: will, Condition: [above-fourteen, presence2, request], Date: date}
- id: witnesses-9
  marked: |-
    {I|Witness#witness}, {Felix Abernathy|Witness#witness}, {saw|@Attestation#attest} {the testator|Testator#t} {sign|@SignWill#sign} {this will|Will#will}. {{I|Witness#witness} am an adult and receive nothing under {it|Will#will}|Condition#am-adult}.
  events:
    attest: {Witness: witness, SignWill: sign, Condition: am-adult}
    sign: {Testator: t, Will: will}
- id: witnesses-10
  marked: |-
    {The preceding Will|Will#will}, {three pages in all|Will#will}, {was declared|@WillCreation#make} by {[Person-1]|Testator#t} to be {hers|Will#will} {in {our|Witness#witness} hearing|Condition#hearing}, and {we|Witness#witness} {in {her|Testator#t} presence and at {her|Testator#t} bidding|Condition#presence-bidding} {have hereunto set|@SignWill#sign} {our|Witness#witness} hands as {witnesses|Witness#witness} at [City-1], {[County-1]|County#county}, {Arkansas|State#state}, {this 19th day of May, 1988|Date#date}.
  events:
    make: {Testator: t, Will: will, Condition: hearing}
    sign: {Witness: witness, Will: will, Condition: presence-bidding, Date: date}
- id: witnesses-11
  marked: |-
    {SELF-PROVING AFFIDAVIT|Affidavit#affidavit} {STATE OF FLORIDA|State#state} {COUNTY OF SARASOTA|County#county}
- id: witnesses-12
  marked: |-
    Before {me|NotaryPublic#notary}, {the undersigned authority|NotaryPublic#notary}, appeared {Thaddeus Lindqvist|Testator#t}, {Joy Nakamura|Witness#witness} and {Peter Ruiz|Witness#witness2}, and {the witnesses|Witness#witness|Witness#witness2}, {having been sworn|Condition#having-been}, {stated|@Attestation#attest} that {the testator|Testator#t} {had executed|@SignWill#sign} {the attached instrument|Will#will} as {{his|Testator#t} will|Will#will} and {was then at least eighteen and of sound mind|Condition#was-then}.
  events:
    attest: {Witness: [witness, witness2], SignWill: sign, Condition: [having-been, was-then]}
    sign: {Testator: t, Will: will}
- id: witnesses-13
  marked: |-
    {Subscribed and sworn to|@Notarization#notarize} before {me|NotaryPublic#notary} by {the testator|Testator#t} and {the witnesses|Witness#witness} {on October 2, 2015|Date#date}. {Yolanda Breck|NotaryPublic#notary}, {Notary Public|NotaryPublic#notary}
  events:
    notarize: {NotaryPublic: notary, Date: date}
- id: witnesses-14
  marked: |-
    {We|Witness#witness|Witness#witness2}, {[Person-7]|Witness#witness} and {[Person-8]|Witness#witness2}, {on {our|Witness#witness|Witness#witness2} oath|Condition#oath}, {depose and say|@Attestation#attest} that {[Person-1]|Testator#t} {published|@WillCreation#make} {the annexed writing|Will#will} as {{her|Testator#t} Last Will|Will#will}, that {she|Testator#t} {signed|@SignWill#sign} {it|Will#will} {in {our|Witness#witness|Witness#witness2} sight|Condition#sight}, and that {{she|Testator#t} was competent to make a will|Condition#was-competent}; {we|Witness#witness|Witness#witness2} {give|@Attestation#attest2} {this affidavit|Affidavit#affidavit} {at {her|Testator#t} request|Condition#request}.
  events:
    attest: {Witness: [witness, witness2], SignWill: sign, WillCreation: make, Condition: [oath, was-competent]}
    make: {Testator: t, Will: will}
    sign: {Testator: t, Will: will, Condition: sight}
    attest2: {Witness: [witness, witness2], Affidavit: affidavit, Condition: request}
- id: witnesses-15
  marked: |-
    {Acknowledged|@Notarization#notarize} before {me|NotaryPublic#notary}, {a Notary Public|NotaryPublic#notary} in and for {Laramie County|County#county}, {Wyoming|State#state}, {this 16th day of April, 2007|Date#date}.
  events:
    notarize: {NotaryPublic: notary, Date: date}
- id: witnesses-16
  marked: |-
    {Notary Public|NotaryPublic#notary}, {Commonwealth of Virginia|State#state}. {My|NotaryPublic#notary} commission expires {January 31, 2026|Date#date}.
- id: witnesses-17
  marked: |-
    {I|Testator#t} {request|@Direction#direct} {{my|Testator#t} witnesses|Witness#witness} to {execute|@Attestation#attest} {the affidavit that follows|Affidavit#affidavit}, so that {this Will|Will#will} {may be admitted to probate|@Probate#prove} {without {their|Witness#witness} live testimony|Condition#without-live}.
  events:
    direct: {Testator: t, Witness: witness, Attestation: attest}
    attest: {Witness: witness, Affidavit: affidavit}
    prove: {Will: will, Condition: without-live}
- id: witnesses-18
  marked: |-
    {State of New Jersey|State#state}, {County of Bergen|County#county}, ss.: {Sworn|@Notarization#notarize} before {me|NotaryPublic#notary} {on [Date-2]|Date#date}, and {given under {my|NotaryPublic#notary} hand and official seal|@Notarization#notarize2}. {[Person-11]|NotaryPublic#notary}, {Notary|NotaryPublic#notary}
  events:
    notarize: {NotaryPublic: notary, Date: date}
    notarize2: {NotaryPublic: notary, Date: date}
- id: witnesses-19
  marked: |-
    {AFFIDAVIT OF {ATTESTING WITNESSES|Witness#witness}|Affidavit#affidavit} {The undersigned|Witness#witness}, {duly sworn|Condition#duly-sworn}, {say|@Attestation#attest} that {they|Witness#witness} saw {[Person-1]|Testator#t} {execute|@SignWill#sign} {the Will|Will#will} {on [Date-1]|Date#date} in {[County-1]|County#county}, {Indiana|State#state}, and that {{he|Testator#t} seemed free of undue influence|Condition#seemed-free}.
  events:
    attest: {Witness: witness, Affidavit: affidavit, SignWill: sign, Condition: [duly-sworn, seemed-free]}
    sign: {Testator: t, Will: will, Date: date}
- id: witnesses-20
  marked: |-
    {We|Witness#witness}, {the subscribing witnesses|Witness#witness}, {hereby certify|@Attestation#attest} that {we|Witness#witness} {witnessed|@Attestation#attest2} {the above Last Will and Testament|Will#will} of {[Person-1]|Testator#t} {at {her|Testator#t} own request|Condition#own-request}, {in {her|Testator#t} sight|Condition#sight} and {in the presence of {one another|Witness#witness}|Condition#presence-another}, and that {she|Testator#t} {signed|@SignWill#sign} {it|Will#will} {in {our|Witness#witness} presence|Condition#presence}, {declaring|@WillCreation#make} {it|Will#will} to be {{her|Testator#t} Last Will|Will#will}.
  events:
    attest: {Witness: witness, Attestation: attest2, SignWill: sign}
    attest2: {Witness: witness, Will: will, Condition: [own-request, sight, presence-another]}
    sign: {Testator: t, Will: will, Condition: presence}
    make: {Testator: t, Will: will}
- id: witnesses-21
  marked: |-
    {We|Witness#witness}, {the undersigned attesting witnesses|Witness#witness}, {do certify|@Attestation#attest} that {we|Witness#witness} {have witnessed|@Attestation#attest2} {the foregoing Will|Will#will} of {Clovis Wayne Pruett|Testator#t}, {in {his|Testator#t} presence|Condition#presence} and {at {his|Testator#t} request|Condition#request}; that {he|Testator#t} {subscribed|@SignWill#sign} {the same|Will#will} {in {our|Witness#witness} sight|Condition#sight} and {in the sight of {each of us|Witness#witness}|Condition#sight2}, {declaring|@WillCreation#make} {the same|Will#will} {{his|Testator#t} Last Will and Testament|Will#will}. {This 12th day of August, 1996|Date#date}.
  events:
    attest: {Witness: witness, Attestation: attest2, SignWill: sign}
    attest2: {Witness: witness, Will: will, Condition: [presence, request]}
    sign: {Testator: t, Will: will, Condition: [sight, sight2]}
    make: {Testator: t, Will: will}
- id: witnesses-22
  marked: |-
    {The foregoing instrument|Will#will} was {signed|@SignWill#sign}, {published and declared|@WillCreation#make} by {the above named Testatrix|Testator#t} as {{her|Testator#t} Last Will|Will#will} {in {our|Witness#witness} presence|Condition#presence}, and {we|Witness#witness}, {in {her|Testator#t} presence|Condition#presence2}, {at {her|Testator#t} request|Condition#request}, and {in the presence of {each other|Witness#witness}|Condition#presence3}, {have signed|@SignWill#sign2} below as {witnesses|Witness#witness} {this 3rd day of February, 1984|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: presence}
    make: {Testator: t, Will: will, Condition: presence}
    sign2: {Witness: witness, Will: will, Condition: [presence2, request, presence3], Date: date}
- id: witnesses-23
  marked: |-
    {Signed and acknowledged|@SignWill#sign} by {the said [Person-1]|Testator#t} as {{his|Testator#t} Last Will|Will#will} {in the presence of {us|Witness#witness}|Condition#presence}, who, {at {his|Testator#t} special request|Condition#special-request} and {in {his|Testator#t} sight|Condition#sight}, {have hereunto written|@SignWill#sign2} {our|Witness#witness} names as {subscribing witnesses|Witness#witness} {on the date last above written|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: presence}
    sign2: {Witness: witness, Will: will, Condition: [special-request, sight], Date: date}
- id: witnesses-24
  marked: |-
    {On this 21st day of November, 1992|Date#date}, {Mattie Sue Boykin|Testator#t} {declared|@WillCreation#make} to {us|Witness#witness}, {the undersigned|Witness#witness}, that {the foregoing paper|Will#will} was {{her|Testator#t} Last Will and Testament|Will#will}, and {requested|@Direction#direct} {us|Witness#witness} {to act as {witnesses|Witness#witness} to {it|Will#will}|Duty#act}. {She|Testator#t} thereupon {signed|@SignWill#sign} {said Will|Will#will} {in {our|Witness#witness} presence|Condition#presence}.
  events:
    make: {Testator: t, Will: will, Date: date}
    direct: {Testator: t, Witness: witness, Duty: act}
    sign: {Testator: t, Will: will, Condition: presence}
- id: witnesses-25
  marked: |-
    {We|Witness#witness} now, {at {the Testator|Testator#t}'s request|Condition#testator-request}, {in {his|Testator#t} presence|Condition#presence} and {in the presence of {one another|Witness#witness}|Condition#presence-another}, {subscribe|@SignWill#sign} {our|Witness#witness} names as {witnesses|Witness#witness}, and {each of us|Witness#witness} {declares|@Attestation#attest} that {he|Testator#t} is {of sound mind and memory|Condition#sound-mind}.
  events:
    sign: {Witness: witness, Condition: [testator-request, presence, presence-another]}
    attest: {Witness: witness, Condition: sound-mind}
- id: witnesses-26
  marked: |-
    {The above instrument|Will#will}, consisting of {this and two other typewritten pages|Will#will}, was {on the day it bears date|Date#date} {signed and sealed|@SignWill#sign} by {[Person-1]|Testator#t}, {the Testator|Testator#t}, and by {him|Testator#t} {published|@WillCreation#make} as {{his|Testator#t} Will|Will#will} {in the joint presence of {the undersigned|Witness#witness}|Condition#joint-presence}, who {at {his|Testator#t} request|Condition#request} {hereto subscribe|@SignWill#sign2} {our|Witness#witness} names.
  events:
    sign: {Testator: t, Will: will, Condition: joint-presence, Date: date}
    make: {Testator: t, Will: will, Condition: joint-presence, Date: date}
    sign2: {Witness: witness, Will: will, Condition: request}
- id: witnesses-27
  marked: |-
    {We|Witness#witness|Witness#witness2}, {[Person-7]|Witness#witness} and {[Person-8]|Witness#witness2}, {after being duly sworn|Condition#after-duly}, {make oath|@Attestation#attest} that {[Person-1]|Testator#t} {signified|@WillCreation#make} to {us|Witness#witness|Witness#witness2} that {the attached writing|Will#will} was {{his|Testator#t} Last Will|Will#will}; that {he|Testator#t} {executed|@SignWill#sign} {it|Will#will} {in {our|Witness#witness|Witness#witness2} sight|Condition#sight}; and that {we|Witness#witness|Witness#witness2} then {signed|@SignWill#sign2} {the same|Will#will} {at {his|Testator#t} request|Condition#request} and {in {each other|Witness#witness|Witness#witness2}'s presence|Condition#presence}.
  events:
    attest: {Witness: [witness, witness2], SignWill: [sign, sign2], WillCreation: make, Condition: after-duly}
    make: {Testator: t, Will: will}
    sign: {Testator: t, Will: will, Condition: sight}
    sign2: {Witness: [witness, witness2], Will: will, Condition: [request, presence]}
- id: witnesses-28
  marked: |-
    {The undersigned|Witness#witness} {further swear|@Attestation#attest} that {when {the Will|Will#will} was {executed|@SignWill#sign}|Time#when} {the Testatrix|Testator#t} was {over the age of eighteen|Condition#over-age}, {of sound and disposing mind|Condition#sound-disposing}, and {under no constraint or improper influence|Condition#under-constraint}.
  events:
    attest: {Witness: witness, Condition: [over-age, sound-disposing, under-constraint], Time: when}
    sign: {Testator: t, Will: will}
- id: witnesses-29
  marked: |-
    {We|Witness#witness}, {each being a competent adult|Condition#competent-adult}, {make and subscribe|@Attestation#attest} {this Affidavit|Affidavit#affidavit} {at the request of {the Testator|Testator#t}|Condition#request-testator} {on the date written above|Date#date}.
  events:
    attest: {Witness: witness, Affidavit: affidavit, Condition: [competent-adult, request-testator], Date: date}
- id: witnesses-30
  marked: |-
    {AFFIDAVIT|Affidavit#affidavit} OF {WITNESSES|Witness#witness} TO {WILL|Will#will}
- id: witnesses-31
  marked: |-
    {SELF-PROVING AFFIDAVIT|Affidavit#affidavit}
- id: witnesses-32
  marked: |-
    {STATE OF TENNESSEE|State#state} {COUNTY OF CARROLL|County#county} Personally appeared before {me|NotaryPublic#notary}, {a Notary Public|NotaryPublic#notary}, {Doyle Kemp|Witness#witness} and {Faye Ingram|Witness#witness2}, who, {being first sworn|Condition#first-sworn}, {deposed|@Attestation#attest} that {Raymond T. Oakley|Testator#t} {signed|@SignWill#sign} {the annexed Will|Will#will} {in {their|Witness#witness|Witness#witness2} presence|Condition#presence} and {appeared to be of sound mind|Condition#appeared-sound}.
  events:
    attest: {Witness: [witness, witness2], SignWill: sign, Condition: [first-sworn, appeared-sound]}
    sign: {Testator: t, Will: will, Condition: presence}
- id: witnesses-33
  marked: |-
    {Sworn to and subscribed|@Notarization#notarize} in {my|NotaryPublic#notary} presence {this 27th day of January, 1989|Date#date}.
  events:
    notarize: {NotaryPublic: notary, Date: date}
- id: witnesses-34
  marked: |-
    {SUBSCRIBED AND SWORN TO|@Notarization#notarize} before {me|NotaryPublic#notary}, {on this the 4th day of June, 2000|Date#date}.
    ______________
    {NOTARY PUBLIC|NotaryPublic#notary}
  events:
    notarize: {NotaryPublic: notary, Date: date}
- id: witnesses-35
  marked: |-
    {Sworn to|@Notarization#notarize} before {me|NotaryPublic#notary} {this 6 day of Oct., 1994|Date#date}. {[Person-9]|NotaryPublic#notary}, {Notary Public|NotaryPublic#notary}. {My|NotaryPublic#notary} Commission Expires: {7/19/97|Date#date2}
  events:
    notarize: {NotaryPublic: notary, Date: date}
- id: witnesses-36
  marked: |-
    {My|NotaryPublic#notary} commission expires: {May 22, 2004|Date#date}
- id: witnesses-37
  marked: |-
    {MY|NotaryPublic#notary} COMMISSION EXPIRES {10-31-99|Date#date}
- id: witnesses-38
  marked: |-
    {NOTARY PUBLIC|NotaryPublic#notary} AT LARGE
- id: witnesses-39
  marked: |-
    {Subscribed, sworn to and acknowledged|@Notarization#notarize} before {me|NotaryPublic#notary} by {[Person-1]|Testator#t}, {the Testatrix|Testator#t}, and by {[Person-5]|Witness#witness} and {[Person-6]|Witness#witness2}, {witnesses|Witness#witness|Witness#witness2}, {on [Date-1]|Date#date}.
  events:
    notarize: {NotaryPublic: notary, Date: date}
- id: witnesses-40
  marked: |-
    {WITNESSES|Witness#witness|Witness#witness2}:
    {[Person-5]|Witness#witness}, [Address-2]
    {[Person-6]|Witness#witness2}, [Address-3]
- id: witnesses-41
  marked: |-
    {SIGNED|@SignWill#sign} by {the Testatrix|Testator#t} as {{her|Testator#t} last Will|Will#will} {in the presence of {us|Witness#witness} both present together|Condition#presence-both} and {attested|@Attestation#attest} by {us|Witness#witness} {in {hers|Testator#t} and in that of {each other|Witness#witness}|Condition#hers}.
  events:
    sign: {Testator: t, Will: will, Condition: presence-both}
    attest: {Witness: witness, Will: will, Condition: hers}
- id: witnesses-42
  marked: |-
    {We|Witness#witness} {saw|@Attestation#attest} {Lonnie|Testator#t} {sign|@SignWill#sign} {this paper|Will#will} and {he|Testator#t} {said|@WillCreation#make} {it|Will#will} was {{his|Testator#t} will|Will#will}.
  events:
    attest: {Witness: witness, SignWill: sign}
    sign: {Testator: t, Will: will}
    make: {Testator: t, Will: will}
- id: witnesses-43
  marked: |-
    {We|Testator#t|Witness#witness}, {the Testator|Testator#t} and {the witnesses|Witness#witness}, {being duly sworn|Condition#duly-sworn}, {do declare|@Attestation#attest} to {the undersigned officer|NotaryPublic#notary} that {the Testator|Testator#t} {signed|@SignWill#sign} {the instrument|Will#will} {voluntarily|Condition#voluntarily}, and that {he|Testator#t} was {an adult of sound mind|Condition#adult-sound}.
  events:
    attest: {Witness: witness, Testator: t, SignWill: sign, Condition: [duly-sworn, adult-sound]}
    sign: {Testator: t, Will: will, Condition: voluntarily}
- id: witnesses-44
  marked: |-
    {Attested|@Attestation#attest} by {us|Witness#witness} as {the Last Will and Testament|Will#will} of {[Person-1]|Testator#t}, {at {her|Testator#t} instance|Condition#instance} and {in {her|Testator#t} presence|Condition#presence}, {she|Testator#t} having first {signed|@SignWill#sign} {the same|Will#will} {before {us|Witness#witness}|Condition#before}, {this 14th day of May, 1981|Date#date}.
  events:
    attest: {Witness: witness, Will: will, Condition: [instance, presence], Date: date}
    sign: {Testator: t, Will: will, Condition: before}
- id: witnesses-45
  marked: |-
    {We|Witness#witness}, whose names appear below, {do hereby attest|@Attestation#attest} that {[Person-1]|Testator#t} {this day|Date#date} {signed|@SignWill#sign} {the within instrument|Will#will} {in the presence of {each of us|Witness#witness}|Condition#presence} and {declared|@WillCreation#make} {the same|Will#will} to be {{her|Testator#t} will|Will#will}, and {we|Witness#witness} {have subscribed|@SignWill#sign2} {it|Will#will} {at {her|Testator#t} request|Condition#request} and {in {her|Testator#t} presence|Condition#presence2}.
  events:
    attest: {Witness: witness, SignWill: sign, WillCreation: make}
    sign: {Testator: t, Will: will, Condition: presence, Date: date}
    make: {Testator: t, Will: will}
    sign2: {Witness: witness, Will: will, Condition: [request, presence2]}
- id: witnesses-46
  marked: |-
    {We|Witness#witness}, {the undersigned witnesses|Witness#witness}, {do hereby certify|@Attestation#attest} that {we|Witness#witness} {witnessed|@Attestation#attest2} {this Last Will|Will#will} of {Zelma Faye Rudder|Testator#t}, {at {her|Testator#t} bidding|Condition#bidding}, {in {her|Testator#t} presence|Condition#presence}, and {in {each other|Witness#witness}'s presence|Condition#presence2}, and that {she|Testator#t} {signed|@SignWill#sign} {the same|Will#will} {in {our|Witness#witness} view|Condition#view} and {in the hearing of {each of us|Witness#witness}|Condition#hearing}, {declaring|@WillCreation#make} {the same|Will#will} to be {{her|Testator#t} Will|Will#will}. {This 19 day of April, 1999|Date#date}.
  events:
    attest: {Witness: witness, Attestation: attest2, SignWill: sign}
    attest2: {Witness: witness, Will: will, Condition: [bidding, presence, presence2]}
    sign: {Testator: t, Will: will, Condition: [view, hearing]}
    make: {Testator: t, Will: will}
- id: witnesses-47
  marked: |-
    {SIGNED, SEALED|@SignWill#sign}, {PUBLISHED AND DECLARED|@WillCreation#make} by {Otis Van Buren Teague|Testator#t} as {{his|Testator#t} Will|Will#will}, {in the presence of {us|Witness#witness}|Condition#presence}, {the undersigned|Witness#witness}, and {we|Witness#witness} {at {his|Testator#t} request|Condition#request} and {in {his|Testator#t} sight and presence|Condition#sight-presence} {do hereunto sign|@SignWill#sign2} {our|Witness#witness} names as {witnesses|Witness#witness} {the day and year aforesaid|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: presence}
    make: {Testator: t, Will: will, Condition: presence}
    sign2: {Witness: witness, Will: will, Condition: [request, sight-presence], Date: date}
- id: witnesses-48
  marked: |-
    {The foregoing Will|Will#will} {was subscribed|@SignWill#sign} by {the Testatrix|Testator#t}, {[Person-1]|Testator#t}, {on the 28th day of February, 1983|Date#date}, {in {our|Witness#witness} presence|Condition#presence}, and {we|Witness#witness}, {believing {her|Testator#t} to be of sound mind|Condition#believing-sound}, {have affixed|@SignWill#sign2} {our|Witness#witness} signatures {in the presence of {each other|Witness#witness}|Condition#presence2}.
  events:
    sign: {Testator: t, Will: will, Condition: presence, Date: date}
    sign2: {Witness: witness, Will: will, Condition: [believing-sound, presence2]}
- id: witnesses-49
  marked: |-
    {Sworn and subscribed to|@Notarization#notarize} before {me|NotaryPublic#notary} {this the 13th day of June, 1977|Date#date}.
  events:
    notarize: {NotaryPublic: notary, Date: date}
