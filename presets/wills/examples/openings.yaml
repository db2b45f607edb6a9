# Titles, opening declarations, revocations, codicils and family statements. Invented and model-labelled.
- id: openings-1
  marked: |-
    {I|Testator#t}, {Marguerite A. Okafor|Testator#t}, of {Cuyahoga County|County#county}, {Ohio|State#state}, {being of full age and sound mind|Condition#full-age}, {declare|@WillCreation#make} {this|Will#will} to be {{my|Testator#t} Last Will and Testament|Will#will}, and {I|Testator#t} {revoke|@Revocation#revoke} {every will|Will#will2} and {codicil|Codicil#codicil} that {I|Testator#t} have {previously|Time#when} {made|@Codicil#amend|@WillCreation#make2}.
  events:
    make: {Testator: t, Will: will, Condition: full-age}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
    amend: {Testator: t, Codicil: codicil, Time: when}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-2
  marked: |-
    {THIS IS THE LAST WILL|Will#will} of {me|Testator#t}, {Alistair John Pemberton|Testator#t}, of 14 Larkspur Close, Harrogate, {North Yorkshire|County#county}, which {I|Testator#t} {make|@WillCreation#make} {on 9 May 2019|Date#date}.
  events:
    make: {Testator: t, Will: will, Date: date}
- id: openings-3
  marked: |-
    {My|Testator#t} name is {Dana Whitlock|Testator#t}. {I|Testator#t} live in {Multnomah County|County#county}, {Oregon|State#state}, and {this document|Will#will} {is|@WillCreation#make} {{my|Testator#t} will|Will#will}.
  events:
    make: {Testator: t, Will: will}
- id: openings-4
  marked: |-
    {WILL|Will#will} OF {[Person-1]|Testator#t} {I|Testator#t}, {[Person-1]|Testator#t}, {a resident|Testator#t} of [City-1], {[County-1]|County#county}, {Montana|State#state}, {being over the age of eighteen years|Condition#over-age} and {acting under no duress, menace or fraud|Condition#acting-under}, {do make and declare|@WillCreation#make} {the following|Will#will} as {{my|Testator#t} Last Will and Testament|Will#will}.
  events:
    make: {Testator: t, Will: will, Condition: [over-age, acting-under]}
- id: openings-5
  marked: |-
    {I|Testator#t} {revoke|@Revocation#revoke} {all wills|Will#will} and {codicils|Codicil#codicil} that {I|Testator#t} {signed|@Codicil#amend|@WillCreation#make} {before today|Time#when}.
  events:
    revoke: {Testator: t, Will: will, Codicil: codicil}
    amend: {Testator: t, Codicil: codicil, Time: when}
    make: {Testator: t, Will: will, Time: when}
- id: openings-6
  marked: |-
    Be it remembered that, {mindful of the uncertainty of life|Condition#mindful-uncertainty}, {I|Testator#t}, {Cornelius Baptiste Rudd|Testator#t}, {a retired harbor pilot|Testator#t} of {Chatham County|County#county}, {Georgia|State#state}, {do ordain and publish|@WillCreation#make} {this writing|Will#will} as {{my|Testator#t} Will|Will#will}, {hereby annulling|@Revocation#revoke} {the one|Will#will2} {heretofore|Time#when} {executed|@WillCreation#make2} by {me|Testator#t} and left with {my|Testator#t} bank.
  events:
    make: {Testator: t, Will: will, Condition: mindful-uncertainty}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-7
  marked: |-
    FIRST: {Any and all prior wills|Will#will}, and {any codicils to {them|Will#will}|Codicil#codicil}, {at any time|Time#when} {made|@Codicil#amend|@WillCreation#make} by {me|Testator#t} {are hereby revoked|@Revocation#revoke} and shall be of no further effect.
  events:
    amend: {Testator: t, Codicil: codicil, Time: when}
    make: {Testator: t, Will: will, Time: when}
    revoke: {Testator: t, Will: will, Codicil: codicil}
- id: openings-8
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, also known as {[Person-2]|Testator#t}, whose home is at [Address-1], {Maricopa County|County#county}, {Arizona|State#state}, {make|@WillCreation#make} {this Will|Will#will} and {cancel|@Revocation#revoke} {{my|Testator#t} earlier wills|Will#will2} and {codicils|Codicil#codicil}.
  events:
    make: {Testator: t, Will: will}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
- id: openings-9
  marked: |-
    {LAST WILL AND TESTAMENT|Will#will} OF {HELEN R. VASQUEZ|Testator#t} {I|Testator#t}, {HELEN R. VASQUEZ|Testator#t}, {a widow|Testator#t} residing in {Bexar County|County#county}, {Texas|State#state}, {being in good health and clear in {my|Testator#t} thinking|Condition#good-health}, {now make and publish|@WillCreation#make} {this|Will#will}, {{my|Testator#t} Last Will and Testament|Will#will}, and {revoke|@Revocation#revoke} {all others|Will#will2}.
  events:
    make: {Testator: t, Will: will, Condition: good-health}
    revoke: {Testator: t, Will: will2}
- id: openings-10
  marked: |-
    1. {I|Testator#t} {REVOKE|@Revocation#revoke} {all former testamentary dispositions|Will#will} so far as {they|Will#will} concern {{my|Testator#t} property in England and Wales|Asset#property} and {DECLARE|@WillCreation#make} {this|Will#will2} to be {{my|Testator#t} last Will|Will#will2}.
  events:
    revoke: {Testator: t, Will: will}
    make: {Testator: t, Will: will2}
- id: openings-11
  marked: |-
    {I|Testator#t}, {Thaddeus Lindqvist|Testator#t}, {a citizen|Testator#t} of the United States domiciled in {Hennepin County|County#county}, {Minnesota|State#state}, {having full testamentary capacity|Condition#having-full}, {hereby execute|@WillCreation#make} {this instrument|Will#will} as {{my|Testator#t} Will|Will#will}, intending {it|Will#will} to {supersede|@Revocation#revoke} {the will|Will#will2} {I|Testator#t} {made|@WillCreation#make2} {on August 3, 2004|Date#date}.
  events:
    make: {Testator: t, Will: will, Condition: having-full}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Date: date}
- id: openings-12
  marked: |-
    IN THE NAME OF GOD, AMEN. {I|Testator#t}, {[Person-1]|Testator#t}, of the Town of [City-1], {County of Oneida|County#county} and {State of New York|State#state}, {being weak in body but of sound mind and memory|Condition#weak-body}, {do make, ordain and publish|@WillCreation#make} {this|Will#will} {{my|Testator#t} last Will and Testament|Will#will} in manner following, that is to say:
  events:
    make: {Testator: t, Will: will, Condition: weak-body}
- id: openings-13
  marked: |-
    ARTICLE ONE. DECLARATIONS. {I|Testator#t}, {Priya Raman Castellano|Testator#t}, {an {adult|Condition#adult} resident|Testator#t} of {Cook County|County#county}, {Illinois|State#state}, {acting freely and voluntarily|Condition#acting-freely}, {publish and declare|@WillCreation#make} {this|Will#will} as {{my|Testator#t} Will|Will#will}, {expressly revoking|@Revocation#revoke} {each will|Will#will2} and {codicil|Codicil#codicil} {formerly|Time#when} {executed|@Codicil#amend|@WillCreation#make2} by {me|Testator#t}.
  events:
    make: {Testator: t, Will: will, Condition: [adult, acting-freely]}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
    amend: {Testator: t, Codicil: codicil, Time: when}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-14
  marked: |-
    {I|Testator#t}, {Wendell Tate Sizemore|Testator#t}, of Route 2, Pikeville, {Pike County|County#county}, {Kentucky|State#state}, {being of lawful age and sound mind|Condition#lawful-age}, and {wishing to settle {{my|Testator#t} worldly affairs|Asset#worldly} while {I|Testator#t} am able|Condition#wishing-settle}, {do hereby make|@WillCreation#make} {this|Will#will} {{my|Testator#t} Last Will|Will#will}, {revoking and setting aside|@Revocation#revoke} {any and all wills|Will#will2} {made|@WillCreation#make2} by {me|Testator#t} {prior to this date|Time#when}.
  events:
    make: {Testator: t, Will: will, Condition: [lawful-age, wishing-settle]}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-15
  marked: |-
    {This Will|Will#will} {replaces|@Revocation#revoke} {any will|Will#will2} {I|Testator#t} {wrote|@WillCreation#make} {in the past|Time#when}, whether typed or handwritten.
  events:
    revoke: {Testator: t, Will: will2}
    make: {Testator: t, Will: will2, Time: when}
- id: openings-16
  marked: |-
    {These pages|Will#will} {constitute|@WillCreation#make} {the Last Will and Testament|Will#will} of {me|Testator#t}, {[Person-1]|Testator#t}, presently of {[County-1]|County#county}, {South Carolina|State#state}, {being under no restraint and knowing the extent of {{my|Testator#t} property|Asset#property}|Condition#under-restraint}; {Wills|Will#will2} and {Codicils|Codicil#codicil} of earlier date {I|Testator#t} {do hereby revoke|@Revocation#revoke}.
  events:
    make: {Testator: t, Will: will, Condition: under-restraint}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
- id: openings-17
  marked: |-
    {I|Testator#t}, {Odette Marie Thibodeaux|Testator#t}, {a resident|Testator#t} of {Lafayette Parish|County#county}, {Louisiana|State#state}, {being able to read and write|Condition#able-read}, {make|@WillCreation#make} {this|Will#will} {{my|Testator#t} last will and testament|Will#will}, {revoking|@Revocation#revoke} {all prior testaments|Will#will2}.
  events:
    make: {Testator: t, Will: will, Condition: able-read}
    revoke: {Testator: t, Will: will2}
- id: openings-18
  marked: |-
    {I|Testator#t}, {Gareth Owen Pryce|Testator#t}, of Shrewsbury, {Shropshire|County#county}, {make|@WillCreation#make} {this Will|Will#will} {in expectation of {my|Testator#t} marriage to {Sian Ellery|NonBeneficiary#sian}|Condition#expectation-marriage}, and {it|Will#will} is not to be revoked by that marriage.
  events:
    make: {Testator: t, Will: will, Condition: expectation-marriage}
- id: openings-19
  marked: |-
    {I|Testator#t}, {Rosalind Featherstone|Testator#t}, of {Essex County|County#county}, {Massachusetts|State#state}, {declare|@Codicil#amend} {this|Codicil#codicil} to be {the First Codicil|Codicil#codicil} to {{my|Testator#t} Will|Will#will} {dated|@WillCreation#make} {June 12, 2011|Date#date}.
  events:
    amend: {Testator: t, Codicil: codicil}
    make: {Testator: t, Will: will, Date: date}
- id: openings-20
  marked: |-
    In every other respect {I|Testator#t} confirm and {republish|@WillCreation#make} {{my|Testator#t} said Will|Will#will}, as altered by {this Codicil|Codicil#codicil}, which {I|Testator#t} {now|Time#when} {make|@Codicil#amend}.
  events:
    make: {Testator: t, Will: will}
    amend: {Testator: t, Codicil: codicil, Time: when}
- id: openings-21
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, {revoke|@Revocation#revoke} {the codicil|Codicil#codicil} which {I|Testator#t} {executed|@Codicil#amend} {last spring|Time#when}, and {I|Testator#t} {add|@Codicil#amend2} {this Second Codicil|Codicil#codicil2} to {{my|Testator#t} Last Will and Testament|Will#will} of {[Date-1]|Date#date}.
  events:
    revoke: {Testator: t, Codicil: codicil}
    amend: {Testator: t, Codicil: codicil, Time: when}
    amend2: {Testator: t, Codicil: codicil2}
- id: openings-22
  marked: |-
    {I|Testator#t} am married to {Joanne Petrakis|Beneficiary#joanne}. {I|Testator#t} have {two children|Beneficiary#children|Beneficiary#children2}: {Nikos Petrakis|Beneficiary#children}, {born|@Birth#birth} {March 4, 2009|Date#date}, and {Eleni Petrakis|Beneficiary#children2}, {born|@Birth#birth2} {October 19, 2012|Date#date2}.
  events:
    birth: {Beneficiary: children, Date: date}
    birth2: {Beneficiary: children2, Date: date2}
- id: openings-23
  marked: |-
    {{My|Testator#t} only child|Beneficiary#only}, {[Person-2]|Beneficiary#only}, {was born|@Birth#birth} {on [Date-1]|Date#date}. References in {this Will|Will#will} to {{my|Testator#t} children|Beneficiary#children} include {any child|Beneficiary#children} {born|@Birth#birth2} to or adopted by {me|Testator#t} {hereafter|Time#when}.
  events:
    birth: {Beneficiary: only, Date: date}
    birth2: {Beneficiary: children}
- id: openings-24
  marked: |-
    {I|Testator#t} am not married now. {My|Testator#t} marriage to {Curtis Dombrowski|NonBeneficiary#curtis} ended in divorce in {Wayne County|County#county}, {Michigan|State#state}, and {I|Testator#t} {make no provision|@Removal#remove} for {him|NonBeneficiary#curtis}.
  events:
    remove: {Testator: t, NonBeneficiary: curtis}
- id: openings-25
  marked: |-
    FAMILY. {{My|Testator#t} daughter|Beneficiary#daughter}, {Amara Nwosu|Beneficiary#daughter} ({born|@Birth#birth} {2 February 2015|Date#date}), lives with {me|Testator#t} and is under eighteen {at the date of {this Will|Will#will}|Time#when}.
  events:
    birth: {Beneficiary: daughter, Date: date}
- id: openings-26
  marked: |-
    In {this Will|Will#will}, "{descendants|Beneficiary#descendants}" means children, grandchildren and more remote issue, including a person adopted {before reaching age eighteen|Time#when}.
- id: openings-27
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, who make {my|Testator#t} home in {[County-1]|County#county}, {West Virginia|State#state}, {being of sound mind though advanced in years|Condition#sound-mind}, {do declare|@WillCreation#make} {this paper|Will#will} {{my|Testator#t} true Last Will and Testament|Will#will}, and {whatever wills|Will#will2} or {codicils|Codicil#codicil} came before {it|Will#will} {I|Testator#t} {hereby revoke|@Revocation#revoke}.
  events:
    make: {Testator: t, Will: will, Condition: sound-mind}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
- id: openings-28
  marked: |-
    {I|Testator#t} {revoke and declare void|@Revocation#revoke} {the joint will|Will#will} that {I|Testator#t} {made|@WillCreation#make} with {[Person-2]|NonBeneficiary#person} {in 1985|Date#date}, together with {each codicil to {it|Will#will}|Codicil#codicil}.
  events:
    revoke: {Testator: t, Will: will, Codicil: codicil}
    make: {Testator: t, Will: will, Date: date}
- id: openings-29
  marked: |-
    {I|Testator#t}, {Velma Ruth Stallings|Testator#t}, {an {adult|Condition#adult} citizen|Testator#t} of {Obion County|County#county}, {Tennessee|State#state}, {being of sound mind and good memory|Condition#sound-mind}, {do hereby make, ordain and declare|@WillCreation#make} {this writing|Will#will} to be {{my|Testator#t} Last Will and Testament|Will#will}, {hereby revoking|@Revocation#revoke} {any wills|Will#will2} and {codicils|Codicil#codicil} {heretofore|Time#when} {executed|@WillCreation#make2|@Codicil#amend} by {me|Testator#t}.
  events:
    make: {Testator: t, Will: will, Condition: [adult, sound-mind]}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
    make2: {Testator: t, Will: will2, Time: when}
    amend: {Testator: t, Codicil: codicil, Time: when}
- id: openings-30
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, {a resident and citizen|Testator#t} of [Address-1], {Weakley County|County#county}, {Tennessee|State#state}, {being of lawful age and of disposing mind and understanding|Condition#lawful-age}, {do make and publish|@WillCreation#make} {this instrument|Will#will} as and for {{my|Testator#t} Last Will and Testament|Will#will}, {expressly revoking|@Revocation#revoke} {every testamentary paper|Will#will2} {heretofore|Time#when} {made|@WillCreation#make2} by {me|Testator#t}.
  events:
    make: {Testator: t, Will: will, Condition: lawful-age}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-31
  marked: |-
    KNOW ALL PERSONS BY THESE PRESENTS: That {I|Testator#t}, {Hubert Lee Crenshaw|Testator#t}, of Sparta, {White County|County#county}, {Tennessee|State#state}, {being of sound mind|Condition#sound-mind} and {realizing that life is short and death is sure|Condition#realizing-life}, {do hereby declare|@WillCreation#make} {this|Will#will} {{my|Testator#t} Last Will and Testament|Will#will}.
  events:
    make: {Testator: t, Will: will, Condition: [sound-mind, realizing-life]}
- id: openings-32
  marked: |-
    {I|Testator#t} {hereby revoke and annul|@Revocation#revoke} {any and all former wills|Will#will} or {codicils thereto|Codicil#codicil} which {I|Testator#t} may {at any time heretofore|Time#when} {have made|@WillCreation#make|@Codicil#amend}.
  events:
    revoke: {Testator: t, Will: will, Codicil: codicil}
    make: {Testator: t, Will: will, Time: when}
    amend: {Testator: t, Codicil: codicil, Time: when}
- id: openings-33
  marked: |-
    {LAST WILL AND TESTAMENT|Will#will}
    OF
    {ORA BELLE TIDWELL|Testator#t}
- id: openings-34
  marked: |-
    {Last Will & Testament|Will#will} of {[Person-1]|Testator#t}
- id: openings-35
  marked: |-
    {THE LAST WILL AND TESTAMENT|Will#will}
- id: openings-36
  marked: |-
    {WILL|Will#will} OF {DESMOND K. ACHEBE|Testator#t}
- id: openings-37
  marked: |-
    {STATE OF ALABAMA|State#state} )
    {COUNTY OF LIMESTONE|County#county} )
- id: openings-38
  marked: |-
    {COUNTY OF GIBSON|County#county}
- id: openings-39
  marked: |-
    {STATE OF TENNESSEE|State#state}, {DYER COUNTY|County#county}
- id: openings-40
  marked: |-
    {COMMONWEALTH OF KENTUCKY|State#state}
- id: openings-41
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, [Number-1], presently residing at [Address-1], {Shelby County|County#county}, {Tennessee|State#state}, {being over eighteen (18) years of age|Condition#over-eighteen} and {of sound and disposing mind|Condition#sound-disposing}, {hereby make, publish and declare|@WillCreation#make} {this|Will#will} {{my|Testator#t} Last Will|Will#will}, and {do revoke|@Revocation#revoke} {all other Wills|Will#will2} and {Codicils|Codicil#codicil} {previously|Time#when} {made|@WillCreation#make2|@Codicil#amend} by {me|Testator#t}.
  events:
    make: {Testator: t, Will: will, Condition: [over-eighteen, sound-disposing]}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
    make2: {Testator: t, Will: will2, Time: when}
    amend: {Testator: t, Codicil: codicil, Time: when}
- id: openings-42
  marked: |-
    {I|Testator#t}, {Clovis Wayne Pruett|Testator#t}, {an {adult|Condition#adult} resident|Testator#t} of the Fourth Civil District of {Crockett County|County#county}, {Tennessee|State#state}, {being of sound mind, memory and judgment|Condition#sound-mind}, {do hereby publish and declare|@WillCreation#make} {the following|Will#will} to be {{my|Testator#t} Last Will and Testament|Will#will}, {specifically revoking|@Revocation#revoke} {any and all dispositions of a testamentary nature|Will#will2} by {me|Testator#t} {heretofore|Time#when} {made|@WillCreation#make2}.
  events:
    make: {Testator: t, Will: will, Condition: [adult, sound-mind]}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-43
  marked: |-
    {I|Testator#t}, {EUNICE P. HARGROVE|Testator#t}, domiciled in Tupelo, {Mississippi|State#state}, {declare|@WillCreation#make} {this|Will#will} to be {{my|Testator#t} will|Will#will} and {revoke|@Revocation#revoke} {all {my|Testator#t} prior wills|Will#will2} and {codicils|Codicil#codicil}.
  events:
    make: {Testator: t, Will: will}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
- id: openings-44
  marked: |-
    BE IT KNOWN that {I|Testator#t}, {[Person-1]|Testator#t}, {a legal resident|Testator#t} of {Tipton County|County#county}, {State of Tennessee|State#state}, {being in failing health but of sound mind and disposing memory|Condition#failing-health}, and {not acting under the undue influence of anyone|Condition#acting-under}, {do make|@WillCreation#make} {this|Will#will} {{my|Testator#t} Last Will and Testament|Will#will}, {hereby revoking and declaring void|@Revocation#revoke} {all others|Will#will2} by {me|Testator#t} {at any time|Time#when} {made|@WillCreation#make2}.
  events:
    make: {Testator: t, Will: will, Condition: [failing-health, acting-under]}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-45
  marked: |-
    {I|Testator#t}, {Mattie Sue Boykin|Testator#t}, {a widow|Testator#t}, of {Hardeman County|County#county}, {Tennessee|State#state}, {being of sound and disposing mind|Condition#sound-disposing} and {desiring to provide for the disposition of {{my|Testator#t} property|Asset#property} {after {my|Testator#t} {death|@Death#death}|Time#when}|Condition#desiring-provide}, {do hereby make and declare|@WillCreation#make} {this instrument|Will#will} {{my|Testator#t} Last Will and Testament|Will#will}.
  events:
    death: {Testator: t}
    make: {Testator: t, Will: will, Condition: [sound-disposing, desiring-provide]}
- id: openings-46
  marked: |-
    FIRST: {I|Testator#t} {revoke|@Revocation#revoke} {all Wills|Will#will} and {Codicils|Codicil#codicil} {heretofore|Time#when} {signed|@WillCreation#make|@Codicil#amend} by {me|Testator#t}, wherever {they|Will#will|Codicil#codicil} may be found.
  events:
    revoke: {Testator: t, Will: will, Codicil: codicil}
    make: {Testator: t, Will: will, Time: when}
    amend: {Testator: t, Codicil: codicil, Time: when}
- id: openings-47
  marked: |-
    {LAST WILL AND TESTAMENT|Will#will} OF {[Person-1]|Testator#t} {I|Testator#t}, {[Person-1]|Testator#t}, of [Address-1], {Madison County|County#county}, {Tennessee|State#state}, {being of full age, sound mind and disposing memory|Condition#full-age}, {make, publish and declare|@WillCreation#make} {this document|Will#will} as {{my|Testator#t} Last Will and Testament|Will#will}, {thereby revoking|@Revocation#revoke} {all testamentary instruments|Will#will2} {formerly|Time#when} {made|@WillCreation#make2} by {me|Testator#t}.
  events:
    make: {Testator: t, Will: will, Condition: full-age}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-48
  marked: |-
    {I|Testator#t}, {Raymond T. Oakley|Testator#t}, {a citizen and resident|Testator#t} of {Buncombe County|County#county}, {North Carolina|State#state}, {do hereby revoke|@Revocation#revoke} {all wills|Will#will} and {codicils|Codicil#codicil} {before now|Time#when} {made|@WillCreation#make|@Codicil#amend} by {me|Testator#t}, and {do hereby make and declare|@WillCreation#make2} {this|Will#will2} {{my|Testator#t} Last Will|Will#will2} in manner and form as follows:
  events:
    revoke: {Testator: t, Will: will, Codicil: codicil}
    make: {Testator: t, Will: will, Time: when}
    amend: {Testator: t, Codicil: codicil, Time: when}
    make2: {Testator: t, Will: will2}
- id: openings-49
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, {an {adult|Condition#adult} resident citizen|Testator#t} of Brownsville, {Haywood County|County#county}, {Tennessee|State#state}, {being of sound mind and understanding|Condition#sound-mind}, {do hereby make and publish|@Codicil#amend} {this|Codicil#codicil} {First Codicil|Codicil#codicil} to {{my|Testator#t} Last Will and Testament|Will#will} {executed|@WillCreation#make} {on the 9th day of May, 1991|Date#date}.
  events:
    amend: {Testator: t, Codicil: codicil, Condition: [adult, sound-mind]}
    make: {Testator: t, Will: will, Date: date}
- id: openings-50
  marked: |-
    {CODICIL|Codicil#codicil} TO {THE LAST WILL AND TESTAMENT|Will#will} OF {NADINE FOWLKES|Testator#t}
- id: openings-51
  marked: |-
    {I|Testator#t} {hereby revoke|@Revocation#revoke} Item Four of {{my|Testator#t} said Will|Will#will}, and in all other particulars {I|Testator#t} {ratify and republish|@WillCreation#make} {the same|Will#will}.
  events:
    revoke: {Testator: t, Will: will}
    make: {Testator: t, Will: will}
- id: openings-52
  marked: |-
    {I|Testator#t} am married to {[Person-2]|Beneficiary#person}, and all references in {this Will|Will#will} to "{{my|Testator#t} wife|Beneficiary#person}" are to {her|Beneficiary#person}. {We|Testator#t|Beneficiary#person} have {two children|Beneficiary#children|Beneficiary#children2}, namely {[Person-3]|Beneficiary#children} and {[Person-4]|Beneficiary#children2}.
- id: openings-53
  marked: |-
    {I|Testator#t} declare that {I|Testator#t} am single and that {I|Testator#t} have {one son|Beneficiary#son}, {Jarrod Neely|Beneficiary#son}, who {was born|@Birth#birth} {on June 14, 1979|Date#date}.
  events:
    birth: {Beneficiary: son, Date: date}
- id: openings-54
  marked: |-
    {{My|Testator#t} children now living|Beneficiary#children|Beneficiary#children2} are {Tess Varga|Beneficiary#children}, {born|@Birth#birth} {11 April 2004|Date#date}, and {Milo Varga|Beneficiary#children2}, {born|@Birth#birth2} {30 January 2007|Date#date2}.
  events:
    birth: {Beneficiary: children, Date: date}
    birth2: {Beneficiary: children2, Date: date2}
- id: openings-55
  marked: |-
    {THIS|Will#will} is {the last Will and Testament|Will#will} of {me|Testator#t} {MOIRA ELSPETH GALBRAITH|Testator#t} of 7 Wattle Grove, Ballarat in {the State of Victoria|State#state}, retired teacher, and {I|Testator#t} {REVOKE|@Revocation#revoke} {all former Wills|Will#will2} {made|@WillCreation#make} by {me|Testator#t}.
  events:
    revoke: {Testator: t, Will: will2}
    make: {Testator: t, Will: will2}
- id: openings-56
  marked: |-
    To whoever finds this: {I|Testator#t}, {Lonnie Babb|Testator#t}, {being in {my|Testator#t} right mind|Condition#right-mind}, {am writing|@WillCreation#make} {{my|Testator#t} will|Will#will} {myself|Testator#t} {today, Feb. 2, 2014|Date#date}. {The old one|Will#will2} in the gun safe {is no good any more|@Revocation#revoke}.
  events:
    make: {Testator: t, Will: will, Condition: right-mind, Date: date}
    revoke: {Testator: t, Will: will2}
- id: openings-57
  marked: |-
    {I|Testator#t}, {Esperanza Quiroga|Testator#t}, {a resident|Testator#t} of {Doña Ana County|County#county}, {New Mexico|State#state}, {make|@WillCreation#make} {this Will|Will#will} to dispose of {{my|Testator#t} separate estate|Asset#separate} and {{my|Testator#t} share of the community estate|Asset#share}.
  events:
    make: {Testator: t, Will: will}
- id: openings-58
  marked: |-
    {I|Testator#t} {have prepared|@WillCreation#make} {a memorandum of {keepsakes|Asset#keepsakes}|Will#will} that {I|Testator#t} wish to go to {certain friends|Beneficiary#certain}, and it will be found with {this Will|Will#will2}.
  events:
    make: {Testator: t, Will: will}
- id: openings-59
  marked: |-
    {{My|Testator#t} husband|NonBeneficiary#husband} and {I|Testator#t} are signing {our|Testator#t|NonBeneficiary#husband} wills on the same day, but neither of {us|Testator#t|NonBeneficiary#husband} has promised the other not to change them, and {I|Testator#t} remain free to alter {this Will|Will#will} {at any time|Time#when}.
- id: openings-60
  marked: |-
    {This Will|Will#will} shall be construed under the laws of {the State of Tennessee|State#state}. As used herein, the word "{Executor|Executor#executor}" includes {Executrix|Executor#executor} and {any successor|Executor#executor}.
- id: openings-61
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, {an {adult|Condition#adult} citizen and resident|Testator#t} of Halls, {Dyer County|County#county}, {Tennessee|State#state}, {being of sound mind and of disposing memory|Condition#sound-mind}, {do hereby make, constitute and publish|@WillCreation#make} {this paper writing|Will#will} as {{my|Testator#t} Last Will and Testament|Will#will}, and {I|Testator#t} {expressly revoke|@Revocation#revoke} {all prior wills|Will#will2} and {codicils|Codicil#codicil} {made|@WillCreation#make2|@Codicil#amend} by {me|Testator#t}.
  events:
    make: {Testator: t, Will: will, Condition: [adult, sound-mind]}
    revoke: {Testator: t, Will: will2, Codicil: codicil}
    make2: {Testator: t, Will: will2}
    amend: {Testator: t, Codicil: codicil}
- id: openings-62
  marked: |-
    {I|Testator#t}, {Zelma Faye Rudder|Testator#t}, of the City of Milan, {County of Gibson|County#county}, {State of Tennessee|State#state}, {declare|@WillCreation#make} that {this|Will#will} is {{my|Testator#t} Last Will and Testament|Will#will}.
  events:
    make: {Testator: t, Will: will}
- id: openings-63
  marked: |-
    {All wills|Will#will} and {codicils|Codicil#codicil} by {me|Testator#t} {heretofore|Time#when} {made|@WillCreation#make|@Codicil#amend} {are hereby expressly revoked|@Revocation#revoke}.
  events:
    make: {Testator: t, Will: will, Time: when}
    amend: {Testator: t, Codicil: codicil, Time: when}
    revoke: {Testator: t, Will: will, Codicil: codicil}
- id: openings-64
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, {being of sound mind and body|Condition#sound-mind} and {above the age of twenty-one years|Condition#above-age}, {do hereby make, declare, and publish|@WillCreation#make} {this|Will#will} to be {{my|Testator#t} true and only Will|Will#will}, {revoking|@Revocation#revoke} {any other|Will#will2} that {I|Testator#t} {have made|@WillCreation#make2} {before this time|Time#when}.
  events:
    make: {Testator: t, Will: will, Condition: [sound-mind, above-age]}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Time: when}
- id: openings-65
  marked: |-
    {LAST WILL|Will#will} OF {[Person-1]|Testator#t}
- id: openings-66
  marked: |-
    {I|Testator#t}, {Otis Van Buren Teague|Testator#t}, {a resident|Testator#t} of {Catoosa County|County#county}, {Georgia|State#state}, {mindful that {I|Testator#t} must one day {die|@Death#death}|Condition#mindful-must}, {do make and publish|@WillCreation#make} {this|Will#will} {{my|Testator#t} last will and testament|Will#will}.
  events:
    death: {Testator: t}
    make: {Testator: t, Will: will, Condition: mindful-must}
