<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Disease</name>
    <message>
        <source>Herpes simplex</source>
        <extracomment>ICD-10 B00</extracomment>
        <translation>Herpes simplex</translation>
    </message>
    <message>
        <source>Chronic viral hepatitis</source>
        <extracomment>ICD-10 B18</extracomment>
        <translation>Krónikus vírushepatitis</translation>
    </message>
    <message>
        <source>Unspecified viral hepatitis</source>
        <extracomment>ICD-10 B19</extracomment>
        <translation>Vírushepatitis, k. m. n.</translation>
    </message>
    <message>
        <source>Cancer of esophagus</source>
        <extracomment>ICD-10 C15</extracomment>
        <translation>Nyelőcsőrák</translation>
    </message>
    <message>
        <source>Stomach cancer</source>
        <extracomment>ICD-10 C16</extracomment>
        <translation>Gyomorrák</translation>
    </message>
    <message>
        <source>Colon cancer</source>
        <extracomment>ICD-10 C18</extracomment>
        <translation>Vastagbélrák</translation>
    </message>
    <message>
        <source>Cancer of rectosigmoid junction</source>
        <extracomment>ICD-10 C19</extracomment>
        <translation>A szigma-végbél határ rákja</translation>
    </message>
    <message>
        <source>Rectal cancer</source>
        <extracomment>ICD-10 C20</extracomment>
        <translation>Végbélrák</translation>
    </message>
    <message>
        <source>Liver cancer</source>
        <extracomment>ICD-10 C22</extracomment>
        <translation>Májrák</translation>
    </message>
    <message>
        <source>Pancreatic cancer</source>
        <extracomment>ICD-10 C25</extracomment>
        <translation>Hasnyálmirigyrák</translation>
    </message>
    <message>
        <source>Lung cancer</source>
        <extracomment>ICD-10 C34</extracomment>
        <translation>Tüdőrák</translation>
    </message>
    <message>
        <source>Melanoma</source>
        <extracomment>ICD-10 C43</extracomment>
        <translation>Melanoma</translation>
    </message>
    <message>
        <source>Non-melanoma skin cancer</source>
        <extracomment>ICD-10 C44</extracomment>
        <translation>Nem melanoma bőrrák</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <extracomment>ICD-10 C50</extracomment>
        <translation>Emlőrák</translation>
    </message>
    <message>
        <source>Cervical cancer</source>
        <extracomment>ICD-10 C53</extracomment>
        <translation>Méhnyakrák</translation>
    </message>
    <message>
        <source>Cancer of the uterine body</source>
        <extracomment>ICD-10 C54</extracomment>
        <translation>Méhtestrák</translation>
    </message>
    <message>
        <source>Ovarian cancer</source>
        <extracomment>ICD-10 C56</extracomment>
        <translation>Petefészekrák</translation>
    </message>
    <message>
        <source>Prostate cancer</source>
        <extracomment>ICD-10 C61</extracomment>
        <translation>Prosztatarák</translation>
    </message>
    <message>
        <source>Kidney cancer</source>
        <extracomment>ICD-10 C64</extracomment>
        <translation>Veserák</translation>
    </message>
    <message>
        <source>Cancer of renal pelvis</source>
        <extracomment>ICD-10 C65</extracomment>
        <translation>Vesemedencerák</translation>
    </message>
    <message>
        <source>Cancer of ureter</source>
        <extracomment>ICD-10 C66</extracomment>
        <translation>Húgyvezetékrák</translation>
    </message>
    <message>
        <source>Bladder cancer</source>
        <extracomment>ICD-10 C67</extracomment>
        <translation>Húgyhólyagrák</translation>
    </message>
    <message>
        <source>Lymph node metastases</source>
        <extracomment>ICD-10 C77</extracomment>
        <translation>Nyirokcsomóáttét</translation>
    </message>
    <message>
        <source>Lung, liver or abdominal metastases</source>
        <extracomment>ICD-10 C78</extracomment>
        <translation>Tüdő-, máj- vagy hasi áttét</translation>
    </message>
    <message>
        <source>Other metastases</source>
        <extracomment>ICD-10 C79</extracomment>
        <translation>Egyéb áttét</translation>
    </message>
    <message>
        <source>Cancer, site not stated</source>
        <extracomment>ICD-10 C80</extracomment>
        <translation>Rák, a hely megjelölése nélkül</translation>
    </message>
    <message>
        <source>Hodgkin lymphoma</source>
        <extracomment>ICD-10 C81</extracomment>
        <translation>Hodgkin-limfóma</translation>
    </message>
    <message>
        <source>Follicular lymphoma</source>
        <extracomment>ICD-10 C82</extracomment>
        <translation>Follikuláris limfóma</translation>
    </message>
    <message>
        <source>Non-follicular lymphoma</source>
        <extracomment>ICD-10 C83</extracomment>
        <translation>Nem follikuláris limfóma</translation>
    </message>
    <message>
        <source>Mature T/NK-cell lymphomas</source>
        <extracomment>ICD-10 C84</extracomment>
        <translation>Érett T/NK-sejtes limfómák</translation>
    </message>
    <message>
        <source>Non-Hodgkin lymphoma</source>
        <extracomment>ICD-10 C85</extracomment>
        <translation>Non-Hodgkin-limfóma</translation>
    </message>
    <message>
        <source>Immunoproliferative disease</source>
        <extracomment>ICD-10 C88</extracomment>
        <translation>Immunproliferatív betegség</translation>
    </message>
    <message>
        <source>Multiple myeloma</source>
        <extracomment>ICD-10 C90</extracomment>
        <translation>Myeloma multiplex</translation>
    </message>
    <message>
        <source>Lymphoid leukemia</source>
        <extracomment>ICD-10 C91</extracomment>
        <translation>Limfoid leukémia</translation>
    </message>
    <message>
        <source>Myeloid leukemia</source>
        <extracomment>ICD-10 C92</extracomment>
        <translation>Mieloid leukémia</translation>
    </message>
    <message>
        <source>Leukemia of unspecified cell type</source>
        <extracomment>ICD-10 C95</extracomment>
        <translation>Leukémia, sejttípus k. m. n.</translation>
    </message>
    <message>
        <source>Melanoma in situ</source>
        <extracomment>ICD-10 D03</extracomment>
        <translation>In situ melanoma</translation>
    </message>
    <message>
        <source>Carcinoma in situ of breast</source>
        <extracomment>ICD-10 D05</extracomment>
        <translation>In situ emlőrák</translation>
    </message>
    <message>
        <source>Carcinoma in situ of cervix uteri</source>
        <extracomment>ICD-10 D06</extracomment>
        <translation>In situ méhnyakrák</translation>
    </message>
    <message>
        <source>Leiomyoma of uterus</source>
        <extracomment>ICD-10 D25</extracomment>
        <translation>Méhmióma</translation>
    </message>
    <message>
        <source>Polycythemia vera</source>
        <extracomment>ICD-10 D45</extracomment>
        <translation>Polycythaemia vera</translation>
    </message>
    <message>
        <source>Myelodysplastic syndromes</source>
        <extracomment>ICD-10 D46</extracomment>
        <translation>Mielodiszpláziás szindrómák</translation>
    </message>
    <message>
        <source>Blood neoplasm of uncertain behavior</source>
        <extracomment>ICD-10 D47</extracomment>
        <translation>Bizonytalan természetű vérképzőszervi daganat</translation>
    </message>
    <message>
        <source>Iron deficiency anemia</source>
        <extracomment>ICD-10 D50</extracomment>
        <translation>Vashiányos anémia</translation>
    </message>
    <message>
        <source>Vitamin B12 deficiency anemia</source>
        <extracomment>ICD-10 D51</extracomment>
        <translation>B12-hiányos anémia</translation>
    </message>
    <message>
        <source>Folate deficiency anemia</source>
        <extracomment>ICD-10 D52</extracomment>
        <translation>Folsavhiányos anémia</translation>
    </message>
    <message>
        <source>Other nutritional anemias</source>
        <extracomment>ICD-10 D53</extracomment>
        <translation>Egyéb táplálkozási anémiák</translation>
    </message>
    <message>
        <source>Thalassemia</source>
        <extracomment>ICD-10 D56</extracomment>
        <translation>Thalassaemia</translation>
    </message>
    <message>
        <source>Sickle-cell disorders</source>
        <extracomment>ICD-10 D57</extracomment>
        <translation>Sarlósejtes betegségek</translation>
    </message>
    <message>
        <source>Acquired hemolytic anemia</source>
        <extracomment>ICD-10 D59</extracomment>
        <translation>Szerzett hemolitikus anémia</translation>
    </message>
    <message>
        <source>Other aplastic anemias and other bone marrow failure syndromes</source>
        <extracomment>ICD-10 D61</extracomment>
        <translation>Aplasztikus anémia vagy csontvelő-elégtelenség</translation>
    </message>
    <message>
        <source>Acute posthemorrhagic anemia</source>
        <extracomment>ICD-10 D62</extracomment>
        <translation>Akut vérzéses anémia</translation>
    </message>
    <message>
        <source>Anemia of chronic disease</source>
        <extracomment>ICD-10 D63</extracomment>
        <translation>Krónikus betegség anémiája</translation>
    </message>
    <message>
        <source>Anemia</source>
        <extracomment>ICD-10 D64</extracomment>
        <translation>Vérszegénység</translation>
    </message>
    <message>
        <source>Hereditary factor VIII deficiency</source>
        <extracomment>ICD-10 D66</extracomment>
        <translation>Örökletes VIII-as faktorhiány</translation>
    </message>
    <message>
        <source>Other coagulation defects</source>
        <extracomment>ICD-10 D68</extracomment>
        <translation>Egyéb véralvadási zavarok</translation>
    </message>
    <message>
        <source>Purpura and platelet disorders</source>
        <extracomment>ICD-10 D69</extracomment>
        <translation>Purpura és trombocitazavarok</translation>
    </message>
    <message>
        <source>Neutropenia</source>
        <extracomment>ICD-10 D70</extracomment>
        <translation>Neutropenia</translation>
    </message>
    <message>
        <source>Other disorders of white blood cells</source>
        <extracomment>ICD-10 D72</extracomment>
        <translation>Egyéb fehérvérsejt-rendellenességek</translation>
    </message>
    <message>
        <source>Other blood diseases</source>
        <extracomment>ICD-10 D75</extracomment>
        <translation>Egyéb vérbetegségek</translation>
    </message>
    <message>
        <source>Immunodeficiency with predominantly antibody defects</source>
        <extracomment>ICD-10 D80</extracomment>
        <translation>Antitesthiányos immundefektus</translation>
    </message>
    <message>
        <source>Common variable immunodeficiency</source>
        <extracomment>ICD-10 D83</extracomment>
        <translation>Közönséges variábilis immunhiány</translation>
    </message>
    <message>
        <source>Other immunodeficiencies</source>
        <extracomment>ICD-10 D84</extracomment>
        <translation>Egyéb immunhiányok</translation>
    </message>
    <message>
        <source>Sarcoidosis</source>
        <extracomment>ICD-10 D86</extracomment>
        <translation>Szarkoidózis</translation>
    </message>
    <message>
        <source>Iodine-deficiency thyroid disease</source>
        <extracomment>ICD-10 E01</extracomment>
        <translation>Jódhiányos pajzsmirigybetegség</translation>
    </message>
    <message>
        <source>Hypothyroidism</source>
        <extracomment>ICD-10 E03</extracomment>
        <translation>Pajzsmirigy-alulműködés</translation>
    </message>
    <message>
        <source>Goiter or thyroid nodule</source>
        <extracomment>ICD-10 E04</extracomment>
        <translation>Golyva vagy pajzsmirigygöb</translation>
    </message>
    <message>
        <source>Hyperthyroidism</source>
        <extracomment>ICD-10 E05</extracomment>
        <translation>Pajzsmirigy-túlműködés</translation>
    </message>
    <message>
        <source>Thyroiditis</source>
        <extracomment>ICD-10 E06</extracomment>
        <translation>Pajzsmirigygyulladás</translation>
    </message>
    <message>
        <source>Other disorders of thyroid</source>
        <extracomment>ICD-10 E07</extracomment>
        <translation>Egyéb pajzsmirigybetegségek</translation>
    </message>
    <message>
        <source>Diabetes mellitus due to underlying condition</source>
        <extracomment>ICD-10 E08</extracomment>
        <translation>Alapbetegség okozta diabétesz</translation>
    </message>
    <message>
        <source>Drug or chemical induced diabetes mellitus</source>
        <extracomment>ICD-10 E09</extracomment>
        <translation>Gyógyszer vagy vegyszer okozta diabétesz</translation>
    </message>
    <message>
        <source>Type 1 diabetes</source>
        <extracomment>ICD-10 E10</extracomment>
        <translation>1-es típusú diabétesz</translation>
    </message>
    <message>
        <source>Type 2 diabetes</source>
        <extracomment>ICD-10 E11</extracomment>
        <translation>2-es típusú diabétesz</translation>
    </message>
    <message>
        <source>Diabetes linked to malnutrition</source>
        <extracomment>ICD-10 E12</extracomment>
        <translation>Alultápláltsághoz társuló diabétesz</translation>
    </message>
    <message>
        <source>Other specified diabetes mellitus</source>
        <extracomment>ICD-10 E13</extracomment>
        <translation>Egyéb meghatározott diabétesz</translation>
    </message>
    <message>
        <source>Diabetes, type not stated</source>
        <extracomment>ICD-10 E14</extracomment>
        <translation>Diabétesz, típus nélkül</translation>
    </message>
    <message>
        <source>Other disorders of pancreatic internal secretion</source>
        <extracomment>ICD-10 E16</extracomment>
        <translation>Egyéb endokrin hasnyálmirigyzavarok</translation>
    </message>
    <message>
        <source>Hypoparathyroidism</source>
        <extracomment>ICD-10 E20</extracomment>
        <translation>Hypoparathyreosis</translation>
    </message>
    <message>
        <source>Hyperparathyroidism and other disorders of parathyroid gland</source>
        <extracomment>ICD-10 E21</extracomment>
        <translation>Hyperparathyreosis, mellékpajzsmirigy-betegség</translation>
    </message>
    <message>
        <source>Hyperfunction of pituitary gland</source>
        <extracomment>ICD-10 E22</extracomment>
        <translation>Hipofízis-túlműködés</translation>
    </message>
    <message>
        <source>Hypofunction and other disorders of the pituitary gland</source>
        <extracomment>ICD-10 E23</extracomment>
        <translation>Hipofízis-alulműködés vagy -zavar</translation>
    </message>
    <message>
        <source>Cushing&apos;s syndrome</source>
        <extracomment>ICD-10 E24</extracomment>
        <translation>Cushing-szindróma</translation>
    </message>
    <message>
        <source>Hyperaldosteronism</source>
        <extracomment>ICD-10 E26</extracomment>
        <translation>Hiperaldoszteronizmus</translation>
    </message>
    <message>
        <source>Other disorders of adrenal gland</source>
        <extracomment>ICD-10 E27</extracomment>
        <translation>Egyéb mellékvese-betegségek</translation>
    </message>
    <message>
        <source>Ovarian dysfunction</source>
        <extracomment>ICD-10 E28</extracomment>
        <translation>Petefészek-működési zavar</translation>
    </message>
    <message>
        <source>Testicular dysfunction</source>
        <extracomment>ICD-10 E29</extracomment>
        <translation>Hereműködési zavar</translation>
    </message>
    <message>
        <source>Other endocrine disorders</source>
        <extracomment>ICD-10 E34</extracomment>
        <translation>Egyéb endokrin zavarok</translation>
    </message>
    <message>
        <source>Unspecified severe protein-calorie malnutrition</source>
        <extracomment>ICD-10 E43</extracomment>
        <translation>Súlyos fehérje-energia hiány</translation>
    </message>
    <message>
        <source>Protein-calorie malnutrition of moderate and mild degree</source>
        <extracomment>ICD-10 E44</extracomment>
        <translation>Közepes vagy enyhe alultápláltság</translation>
    </message>
    <message>
        <source>Unspecified protein-calorie malnutrition</source>
        <extracomment>ICD-10 E46</extracomment>
        <translation>Alultápláltság, k. m. n.</translation>
    </message>
    <message>
        <source>Vitamin B deficiency</source>
        <extracomment>ICD-10 E53</extracomment>
        <translation>B-vitamin-hiány</translation>
    </message>
    <message>
        <source>Vitamin D deficiency</source>
        <extracomment>ICD-10 E55</extracomment>
        <translation>D-vitamin-hiány</translation>
    </message>
    <message>
        <source>Other vitamin deficiencies</source>
        <extracomment>ICD-10 E56</extracomment>
        <translation>Egyéb vitaminhiányok</translation>
    </message>
    <message>
        <source>Other nutritional deficiencies</source>
        <extracomment>ICD-10 E63</extracomment>
        <translation>Egyéb tápanyaghiányok</translation>
    </message>
    <message>
        <source>Localized adiposity</source>
        <extracomment>ICD-10 E65</extracomment>
        <translation>Helyi elhízás</translation>
    </message>
    <message>
        <source>Overweight and obesity</source>
        <extracomment>ICD-10 E66</extracomment>
        <translation>Túlsúly és elhízás</translation>
    </message>
    <message>
        <source>Lipid disorder</source>
        <extracomment>ICD-10 E78</extracomment>
        <translation>Zsíranyagcsere-zavar</translation>
    </message>
    <message>
        <source>Disorders of mineral metabolism</source>
        <extracomment>ICD-10 E83</extracomment>
        <translation>Ásványianyagcsere-zavarok</translation>
    </message>
    <message>
        <source>Dehydration</source>
        <extracomment>ICD-10 E86</extracomment>
        <translation>Kiszáradás</translation>
    </message>
    <message>
        <source>Electrolyte or acid-base disorder</source>
        <extracomment>ICD-10 E87</extracomment>
        <translation>Elektrolit- vagy sav-bázis zavar</translation>
    </message>
    <message>
        <source>Other metabolic disorders</source>
        <extracomment>ICD-10 E88</extracomment>
        <translation>Egyéb anyagcserezavarok</translation>
    </message>
    <message>
        <source>Endocrine disorder after a procedure</source>
        <extracomment>ICD-10 E89</extracomment>
        <translation>Beavatkozás utáni endokrin zavar</translation>
    </message>
    <message>
        <source>Vascular dementia</source>
        <extracomment>ICD-10 F01</extracomment>
        <translation>Vaszkuláris demencia</translation>
    </message>
    <message>
        <source>Dementia due to another disease</source>
        <extracomment>ICD-10 F02</extracomment>
        <translation>Demencia más betegségben</translation>
    </message>
    <message>
        <source>Dementia</source>
        <extracomment>ICD-10 F03</extracomment>
        <translation>Demencia</translation>
    </message>
    <message>
        <source>Delirium</source>
        <extracomment>ICD-10 F05</extracomment>
        <translation>Delírium</translation>
    </message>
    <message>
        <source>Organic mental disorder</source>
        <extracomment>ICD-10 F06</extracomment>
        <translation>Organikus mentális zavar</translation>
    </message>
    <message>
        <source>Organic personality disorder</source>
        <extracomment>ICD-10 F07</extracomment>
        <translation>Organikus személyiségzavar</translation>
    </message>
    <message>
        <source>Organic mental disorder, unspecified</source>
        <extracomment>ICD-10 F09</extracomment>
        <translation>Organikus mentális zavar, k. m. n.</translation>
    </message>
    <message>
        <source>Alcohol related disorders</source>
        <extracomment>ICD-10 F10</extracomment>
        <translation>Alkohol okozta zavarok</translation>
    </message>
    <message>
        <source>Opioid related disorders</source>
        <extracomment>ICD-10 F11</extracomment>
        <translation>Opioidok okozta zavarok</translation>
    </message>
    <message>
        <source>Cannabis related disorders</source>
        <extracomment>ICD-10 F12</extracomment>
        <translation>Kannabisz okozta zavarok</translation>
    </message>
    <message>
        <source>Sedative, hypnotic, or anxiolytic related disorders</source>
        <extracomment>ICD-10 F13</extracomment>
        <translation>Nyugtatók, altatók okozta zavarok</translation>
    </message>
    <message>
        <source>Cocaine related disorders</source>
        <extracomment>ICD-10 F14</extracomment>
        <translation>Kokain okozta zavarok</translation>
    </message>
    <message>
        <source>Other stimulant related disorders</source>
        <extracomment>ICD-10 F15</extracomment>
        <translation>Egyéb stimulánsok okozta zavarok</translation>
    </message>
    <message>
        <source>Hallucinogen related disorders</source>
        <extracomment>ICD-10 F16</extracomment>
        <translation>Hallucinogének okozta zavarok</translation>
    </message>
    <message>
        <source>Nicotine dependence</source>
        <extracomment>ICD-10 F17</extracomment>
        <translation>Nikotinfüggőség</translation>
    </message>
    <message>
        <source>Other psychoactive substance related disorders</source>
        <extracomment>ICD-10 F19</extracomment>
        <translation>Egyéb szerek okozta zavarok</translation>
    </message>
    <message>
        <source>Schizophrenia</source>
        <extracomment>ICD-10 F20</extracomment>
        <translation>Szkizofrénia</translation>
    </message>
    <message>
        <source>Delusional disorders</source>
        <extracomment>ICD-10 F22</extracomment>
        <translation>Téveszmés zavarok</translation>
    </message>
    <message>
        <source>Brief psychotic disorder</source>
        <extracomment>ICD-10 F23</extracomment>
        <translation>Rövid pszichotikus zavar</translation>
    </message>
    <message>
        <source>Schizoaffective disorders</source>
        <extracomment>ICD-10 F25</extracomment>
        <translation>Szkizoaffektív zavarok</translation>
    </message>
    <message>
        <source>Psychosis</source>
        <extracomment>ICD-10 F29</extracomment>
        <translation>Pszichózis</translation>
    </message>
    <message>
        <source>Manic episode</source>
        <extracomment>ICD-10 F30</extracomment>
        <translation>Mániás epizód</translation>
    </message>
    <message>
        <source>Bipolar disorder</source>
        <extracomment>ICD-10 F31</extracomment>
        <translation>Bipoláris zavar</translation>
    </message>
    <message>
        <source>Depression</source>
        <extracomment>ICD-10 F32</extracomment>
        <translation>Depresszió</translation>
    </message>
    <message>
        <source>Recurrent depression</source>
        <extracomment>ICD-10 F33</extracomment>
        <translation>Visszatérő depresszió</translation>
    </message>
    <message>
        <source>Persistent mood disorders</source>
        <extracomment>ICD-10 F34</extracomment>
        <translation>Tartós hangulatzavarok</translation>
    </message>
    <message>
        <source>Mood disorder</source>
        <extracomment>ICD-10 F39</extracomment>
        <translation>Hangulatzavar</translation>
    </message>
    <message>
        <source>Phobic anxiety disorders</source>
        <extracomment>ICD-10 F40</extracomment>
        <translation>Fóbiás zavarok</translation>
    </message>
    <message>
        <source>Anxiety disorder</source>
        <extracomment>ICD-10 F41</extracomment>
        <translation>Szorongásos zavar</translation>
    </message>
    <message>
        <source>Obsessive-compulsive disorder</source>
        <extracomment>ICD-10 F42</extracomment>
        <translation>Kényszerbetegség</translation>
    </message>
    <message>
        <source>Stress or adjustment disorder</source>
        <extracomment>ICD-10 F43</extracomment>
        <translation>Stressz- vagy alkalmazkodási zavar</translation>
    </message>
    <message>
        <source>Dissociative and conversion disorders</source>
        <extracomment>ICD-10 F44</extracomment>
        <translation>Disszociatív és konverziós zavarok</translation>
    </message>
    <message>
        <source>Somatoform disorders</source>
        <extracomment>ICD-10 F45</extracomment>
        <translation>Szomatoform zavarok</translation>
    </message>
    <message>
        <source>Other nonpsychotic mental disorders</source>
        <extracomment>ICD-10 F48</extracomment>
        <translation>Egyéb nem pszichotikus zavarok</translation>
    </message>
    <message>
        <source>Eating disorders</source>
        <extracomment>ICD-10 F50</extracomment>
        <translation>Evészavarok</translation>
    </message>
    <message>
        <source>Non-organic sleep disorder</source>
        <extracomment>ICD-10 F51</extracomment>
        <translation>Nem organikus alvászavar</translation>
    </message>
    <message>
        <source>Specific personality disorders</source>
        <extracomment>ICD-10 F60</extracomment>
        <translation>Személyiségzavarok</translation>
    </message>
    <message>
        <source>Impulse disorders</source>
        <extracomment>ICD-10 F63</extracomment>
        <translation>Impulzuskontroll-zavarok</translation>
    </message>
    <message>
        <source>Moderate intellectual disabilities</source>
        <extracomment>ICD-10 F71</extracomment>
        <translation>Közepes értelmi fogyatékosság</translation>
    </message>
    <message>
        <source>Severe intellectual disabilities</source>
        <extracomment>ICD-10 F72</extracomment>
        <translation>Súlyos értelmi fogyatékosság</translation>
    </message>
    <message>
        <source>Profound intellectual disabilities</source>
        <extracomment>ICD-10 F73</extracomment>
        <translation>Igen súlyos értelmi fogyatékosság</translation>
    </message>
    <message>
        <source>Specific developmental disorders of speech and language</source>
        <extracomment>ICD-10 F80</extracomment>
        <translation>Beszéd- és nyelvfejlődési zavarok</translation>
    </message>
    <message>
        <source>Specific developmental disorders of scholastic skills</source>
        <extracomment>ICD-10 F81</extracomment>
        <translation>Tanulási zavarok</translation>
    </message>
    <message>
        <source>Autism spectrum disorder</source>
        <extracomment>ICD-10 F84</extracomment>
        <translation>Autizmus spektrumzavar</translation>
    </message>
    <message>
        <source>ADHD</source>
        <extracomment>ICD-10 F90</extracomment>
        <translation>ADHD</translation>
    </message>
    <message>
        <source>Conduct disorders</source>
        <extracomment>ICD-10 F91</extracomment>
        <translation>Magatartászavarok</translation>
    </message>
    <message>
        <source>Mental disorder, unspecified</source>
        <extracomment>ICD-10 F99</extracomment>
        <translation>Mentális zavar, k. m. n.</translation>
    </message>
    <message>
        <source>Parkinson&apos;s disease</source>
        <extracomment>ICD-10 G20</extracomment>
        <translation>Parkinson-kór</translation>
    </message>
    <message>
        <source>Secondary parkinsonism</source>
        <extracomment>ICD-10 G21</extracomment>
        <translation>Másodlagos parkinsonizmus</translation>
    </message>
    <message>
        <source>Other degenerative diseases of basal ganglia</source>
        <extracomment>ICD-10 G23</extracomment>
        <translation>A törzsdúcok egyéb degenerációja</translation>
    </message>
    <message>
        <source>Dystonia</source>
        <extracomment>ICD-10 G24</extracomment>
        <translation>Disztónia</translation>
    </message>
    <message>
        <source>Tremor, restless legs or other movement disorder</source>
        <extracomment>ICD-10 G25</extracomment>
        <translation>Tremor, nyugtalan láb, egyéb mozgászavar</translation>
    </message>
    <message>
        <source>Alzheimer&apos;s disease</source>
        <extracomment>ICD-10 G30</extracomment>
        <translation>Alzheimer-kór</translation>
    </message>
    <message>
        <source>Other degenerative brain diseases</source>
        <extracomment>ICD-10 G31</extracomment>
        <translation>Egyéb degeneratív agybetegségek</translation>
    </message>
    <message>
        <source>Multiple sclerosis</source>
        <extracomment>ICD-10 G35</extracomment>
        <translation>Sclerosis multiplex</translation>
    </message>
    <message>
        <source>Other demyelinating diseases of central nervous system</source>
        <extracomment>ICD-10 G37</extracomment>
        <translation>Egyéb központi demielinizációs betegségek</translation>
    </message>
    <message>
        <source>Epilepsy</source>
        <extracomment>ICD-10 G40</extracomment>
        <translation>Epilepszia</translation>
    </message>
    <message>
        <source>Migraine</source>
        <extracomment>ICD-10 G43</extracomment>
        <translation>Migrén</translation>
    </message>
    <message>
        <source>Other headache syndromes</source>
        <extracomment>ICD-10 G44</extracomment>
        <translation>Egyéb fejfájás-szindrómák</translation>
    </message>
    <message>
        <source>Transient ischemic attack</source>
        <extracomment>ICD-10 G45</extracomment>
        <translation>Átmeneti agyi iszkémiás roham</translation>
    </message>
    <message>
        <source>Vascular syndromes of brain in cerebrovascular diseases</source>
        <extracomment>ICD-10 G46</extracomment>
        <translation>Agyi érszindrómák</translation>
    </message>
    <message>
        <source>Sleep disorders</source>
        <extracomment>ICD-10 G47</extracomment>
        <translation>Alvászavarok</translation>
    </message>
    <message>
        <source>Nerve root and plexus disorders</source>
        <extracomment>ICD-10 G54</extracomment>
        <translation>Ideggyök- és plexusbetegségek</translation>
    </message>
    <message>
        <source>Carpal tunnel or other arm neuropathy</source>
        <extracomment>ICD-10 G56</extracomment>
        <translation>Kéztőalagút-szindróma, egyéb karneuropátia</translation>
    </message>
    <message>
        <source>Leg mononeuropathy</source>
        <extracomment>ICD-10 G57</extracomment>
        <translation>Alsó végtagi mononeuropátia</translation>
    </message>
    <message>
        <source>Other mononeuropathies</source>
        <extracomment>ICD-10 G58</extracomment>
        <translation>Egyéb mononeuropátiák</translation>
    </message>
    <message>
        <source>Hereditary and idiopathic neuropathy</source>
        <extracomment>ICD-10 G60</extracomment>
        <translation>Örökletes és idiopátiás neuropátia</translation>
    </message>
    <message>
        <source>Inflammatory polyneuropathy</source>
        <extracomment>ICD-10 G61</extracomment>
        <translation>Gyulladásos polineuropátia</translation>
    </message>
    <message>
        <source>Polyneuropathy</source>
        <extracomment>ICD-10 G62</extracomment>
        <translation>Polineuropátia</translation>
    </message>
    <message>
        <source>Polyneuropathy due to another disease</source>
        <extracomment>ICD-10 G63</extracomment>
        <translation>Polineuropátia más betegségben</translation>
    </message>
    <message>
        <source>Myasthenia gravis and other myoneural disorders</source>
        <extracomment>ICD-10 G70</extracomment>
        <translation>Myasthenia, egyéb neuromuszkuláris zavar</translation>
    </message>
    <message>
        <source>Primary disorders of muscles</source>
        <extracomment>ICD-10 G71</extracomment>
        <translation>Elsődleges izombetegségek</translation>
    </message>
    <message>
        <source>Other myopathies</source>
        <extracomment>ICD-10 G72</extracomment>
        <translation>Egyéb miopátiák</translation>
    </message>
    <message>
        <source>Hemiplegia and hemiparesis</source>
        <extracomment>ICD-10 G81</extracomment>
        <translation>Féloldali bénulás</translation>
    </message>
    <message>
        <source>Paraplegia and quadriplegia</source>
        <extracomment>ICD-10 G82</extracomment>
        <translation>Paraplegia és tetraplegia</translation>
    </message>
    <message>
        <source>Other paralytic syndromes</source>
        <extracomment>ICD-10 G83</extracomment>
        <translation>Egyéb bénulásos szindrómák</translation>
    </message>
    <message>
        <source>Chronic or other pain</source>
        <extracomment>ICD-10 G89</extracomment>
        <translation>Krónikus vagy egyéb fájdalom</translation>
    </message>
    <message>
        <source>Disorders of autonomic nervous system</source>
        <extracomment>ICD-10 G90</extracomment>
        <translation>Az autonóm idegrendszer zavarai</translation>
    </message>
    <message>
        <source>Other disorders of brain</source>
        <extracomment>ICD-10 G93</extracomment>
        <translation>Egyéb agyi rendellenességek</translation>
    </message>
    <message>
        <source>Other diseases of spinal cord</source>
        <extracomment>ICD-10 G95</extracomment>
        <translation>Egyéb gerincvelő-betegségek</translation>
    </message>
    <message>
        <source>Age-related cataract</source>
        <extracomment>ICD-10 H25</extracomment>
        <translation>Időskori szürkehályog</translation>
    </message>
    <message>
        <source>Cataract</source>
        <extracomment>ICD-10 H26</extracomment>
        <translation>Szürkehályog</translation>
    </message>
    <message>
        <source>Retinal detachments and breaks</source>
        <extracomment>ICD-10 H33</extracomment>
        <translation>Retinaleválás és -szakadás</translation>
    </message>
    <message>
        <source>Retinal vascular occlusions</source>
        <extracomment>ICD-10 H34</extracomment>
        <translation>Retinaér-elzáródás</translation>
    </message>
    <message>
        <source>Macular or other retinal disorder</source>
        <extracomment>ICD-10 H35</extracomment>
        <translation>Makula- vagy egyéb retinabetegség</translation>
    </message>
    <message>
        <source>Retinal disorders due to another disease</source>
        <extracomment>ICD-10 H36</extracomment>
        <translation>Retinakárosodás más betegségben</translation>
    </message>
    <message>
        <source>Glaucoma</source>
        <extracomment>ICD-10 H40</extracomment>
        <translation>Zöldhályog</translation>
    </message>
    <message>
        <source>Disorders of vitreous body</source>
        <extracomment>ICD-10 H43</extracomment>
        <translation>Üvegtestbetegségek</translation>
    </message>
    <message>
        <source>Disorders of globe</source>
        <extracomment>ICD-10 H44</extracomment>
        <translation>A szemgolyó betegségei</translation>
    </message>
    <message>
        <source>Other disorders of optic nerve and visual pathways</source>
        <extracomment>ICD-10 H47</extracomment>
        <translation>Egyéb látóideg- és látópálya-betegségek</translation>
    </message>
    <message>
        <source>Visual disturbances</source>
        <extracomment>ICD-10 H53</extracomment>
        <translation>Látászavarok</translation>
    </message>
    <message>
        <source>Blindness and low vision</source>
        <extracomment>ICD-10 H54</extracomment>
        <translation>Vakság és gyengénlátás</translation>
    </message>
    <message>
        <source>Disorders of vestibular function</source>
        <extracomment>ICD-10 H81</extracomment>
        <translation>Vesztibuláris zavarok</translation>
    </message>
    <message>
        <source>Other diseases of inner ear</source>
        <extracomment>ICD-10 H83</extracomment>
        <translation>Egyéb belsőfül-betegségek</translation>
    </message>
    <message>
        <source>Conductive and sensorineural hearing loss</source>
        <extracomment>ICD-10 H90</extracomment>
        <translation>Vezetéses és idegi halláscsökkenés</translation>
    </message>
    <message>
        <source>Hearing loss</source>
        <extracomment>ICD-10 H91</extracomment>
        <translation>Halláscsökkenés</translation>
    </message>
    <message>
        <source>Tinnitus or other ear disorder</source>
        <extracomment>ICD-10 H93</extracomment>
        <translation>Fülzúgás vagy egyéb fülbetegség</translation>
    </message>
    <message>
        <source>Rheumatic mitral valve diseases</source>
        <extracomment>ICD-10 I05</extracomment>
        <translation>Reumás mitrálisbillentyű-betegség</translation>
    </message>
    <message>
        <source>Rheumatic aortic valve diseases</source>
        <extracomment>ICD-10 I06</extracomment>
        <translation>Reumás aortabillentyű-betegség</translation>
    </message>
    <message>
        <source>Rheumatic tricuspid valve diseases</source>
        <extracomment>ICD-10 I07</extracomment>
        <translation>Reumás trikuszpidálisbillentyű-betegség</translation>
    </message>
    <message>
        <source>Multiple valve diseases</source>
        <extracomment>ICD-10 I08</extracomment>
        <translation>Több billentyű betegsége</translation>
    </message>
    <message>
        <source>Other rheumatic heart diseases</source>
        <extracomment>ICD-10 I09</extracomment>
        <translation>Egyéb reumás szívbetegségek</translation>
    </message>
    <message>
        <source>Hypertension</source>
        <extracomment>ICD-10 I10</extracomment>
        <translation>Hipertónia</translation>
    </message>
    <message>
        <source>Hypertensive heart disease</source>
        <extracomment>ICD-10 I11</extracomment>
        <translation>Hipertóniás szívbetegség</translation>
    </message>
    <message>
        <source>Hypertensive chronic kidney disease</source>
        <extracomment>ICD-10 I12</extracomment>
        <translation>Hipertóniás vesebetegség</translation>
    </message>
    <message>
        <source>Hypertensive heart and kidney disease</source>
        <extracomment>ICD-10 I13</extracomment>
        <translation>Hipertóniás szív- és vesebetegség</translation>
    </message>
    <message>
        <source>Secondary hypertension</source>
        <extracomment>ICD-10 I15</extracomment>
        <translation>Másodlagos hipertónia</translation>
    </message>
    <message>
        <source>Hypertensive crisis</source>
        <extracomment>ICD-10 I16</extracomment>
        <translation>Hipertóniás krízis</translation>
    </message>
    <message>
        <source>Other hypertension</source>
        <extracomment>ICD-10 I1A</extracomment>
        <translation>Egyéb hipertónia</translation>
    </message>
    <message>
        <source>Angina pectoris</source>
        <extracomment>ICD-10 I20</extracomment>
        <translation>Angina pectoris</translation>
    </message>
    <message>
        <source>Myocardial infarction</source>
        <extracomment>ICD-10 I21</extracomment>
        <translation>Szívinfarktus</translation>
    </message>
    <message>
        <source>Subsequent ST elevation and non-ST elevation myocardial infarction</source>
        <extracomment>ICD-10 I22</extracomment>
        <translation>Ismétlődő szívinfarktus</translation>
    </message>
    <message>
        <source>Certain current complications following ST elevation and non-ST elevation myocardial infarction</source>
        <extracomment>ICD-10 I23</extracomment>
        <translation>A szívinfarktus akut szövődményei</translation>
    </message>
    <message>
        <source>Other acute ischemic heart diseases</source>
        <extracomment>ICD-10 I24</extracomment>
        <translation>Egyéb akut iszkémiás szívbetegség</translation>
    </message>
    <message>
        <source>Chronic ischemic heart disease</source>
        <extracomment>ICD-10 I25</extracomment>
        <translation>Krónikus iszkémiás szívbetegség</translation>
    </message>
    <message>
        <source>Pulmonary embolism</source>
        <extracomment>ICD-10 I26</extracomment>
        <translation>Tüdőembólia</translation>
    </message>
    <message>
        <source>Other pulmonary heart diseases</source>
        <extracomment>ICD-10 I27</extracomment>
        <translation>Egyéb pulmonális szívbetegségek</translation>
    </message>
    <message>
        <source>Other diseases of pulmonary vessels</source>
        <extracomment>ICD-10 I28</extracomment>
        <translation>Egyéb tüdőérbetegségek</translation>
    </message>
    <message>
        <source>Mitral valve disease</source>
        <extracomment>ICD-10 I34</extracomment>
        <translation>Mitrálisbillentyű-betegség</translation>
    </message>
    <message>
        <source>Aortic valve disease</source>
        <extracomment>ICD-10 I35</extracomment>
        <translation>Aortabillentyű-betegség</translation>
    </message>
    <message>
        <source>Nonrheumatic tricuspid valve disorders</source>
        <extracomment>ICD-10 I36</extracomment>
        <translation>Nem reumás trikuszpidálisbillentyű-betegség</translation>
    </message>
    <message>
        <source>Nonrheumatic pulmonary valve disorders</source>
        <extracomment>ICD-10 I37</extracomment>
        <translation>Nem reumás pulmonálisbillentyű-betegség</translation>
    </message>
    <message>
        <source>Heart valve disease, valve not stated</source>
        <extracomment>ICD-10 I38</extracomment>
        <translation>Billentyűbetegség, k. m. n.</translation>
    </message>
    <message>
        <source>Endocarditis and heart valve disorders due to another disease</source>
        <extracomment>ICD-10 I39</extracomment>
        <translation>Endocarditis, billentyűhiba más betegségben</translation>
    </message>
    <message>
        <source>Cardiomyopathy</source>
        <extracomment>ICD-10 I42</extracomment>
        <translation>Kardiomiopátia</translation>
    </message>
    <message>
        <source>Cardiomyopathy due to another disease</source>
        <extracomment>ICD-10 I43</extracomment>
        <translation>Kardiomiopátia más betegségben</translation>
    </message>
    <message>
        <source>Heart block</source>
        <extracomment>ICD-10 I44</extracomment>
        <translation>AV- vagy bal Tawara-szár-blokk</translation>
    </message>
    <message>
        <source>Other conduction disorders</source>
        <extracomment>ICD-10 I45</extracomment>
        <translation>Egyéb ingervezetési zavarok</translation>
    </message>
    <message>
        <source>Paroxysmal tachycardia</source>
        <extracomment>ICD-10 I47</extracomment>
        <translation>Paroxizmális tachycardia</translation>
    </message>
    <message>
        <source>Atrial fibrillation and flutter</source>
        <extracomment>ICD-10 I48</extracomment>
        <translation>Pitvarfibrilláció és -lebegés</translation>
    </message>
    <message>
        <source>Other cardiac arrhythmias</source>
        <extracomment>ICD-10 I49</extracomment>
        <translation>Egyéb szívritmuszavarok</translation>
    </message>
    <message>
        <source>Heart failure</source>
        <extracomment>ICD-10 I50</extracomment>
        <translation>Szívelégtelenség</translation>
    </message>
    <message>
        <source>Other heart disease</source>
        <extracomment>ICD-10 I51</extracomment>
        <translation>Egyéb szívbetegség</translation>
    </message>
    <message>
        <source>Subarachnoid hemorrhage</source>
        <extracomment>ICD-10 I60</extracomment>
        <translation>Subarachnoidealis vérzés</translation>
    </message>
    <message>
        <source>Intracerebral hemorrhage</source>
        <extracomment>ICD-10 I61</extracomment>
        <translation>Agyállományi vérzés</translation>
    </message>
    <message>
        <source>Other intracranial hemorrhage</source>
        <extracomment>ICD-10 I62</extracomment>
        <translation>Egyéb koponyaűri vérzés</translation>
    </message>
    <message>
        <source>Ischemic stroke</source>
        <extracomment>ICD-10 I63</extracomment>
        <translation>Iszkémiás stroke</translation>
    </message>
    <message>
        <source>Stroke, type not stated</source>
        <extracomment>ICD-10 I64</extracomment>
        <translation>Stroke, típus nélkül</translation>
    </message>
    <message>
        <source>Carotid or vertebral artery stenosis</source>
        <extracomment>ICD-10 I65</extracomment>
        <translation>Carotis- vagy vertebralisszűkület</translation>
    </message>
    <message>
        <source>Cerebral artery stenosis</source>
        <extracomment>ICD-10 I66</extracomment>
        <translation>Agyi artéria szűkülete</translation>
    </message>
    <message>
        <source>Other cerebrovascular diseases</source>
        <extracomment>ICD-10 I67</extracomment>
        <translation>Egyéb agyérbetegségek</translation>
    </message>
    <message>
        <source>Cerebrovascular disorders due to another disease</source>
        <extracomment>ICD-10 I68</extracomment>
        <translation>Agyérzavar más betegségben</translation>
    </message>
    <message>
        <source>Late effects of stroke</source>
        <extracomment>ICD-10 I69</extracomment>
        <translation>A stroke következményei</translation>
    </message>
    <message>
        <source>Atherosclerosis</source>
        <extracomment>ICD-10 I70</extracomment>
        <translation>Érelmeszesedés</translation>
    </message>
    <message>
        <source>Aortic aneurysm and dissection</source>
        <extracomment>ICD-10 I71</extracomment>
        <translation>Aortaaneurizma és -disszekció</translation>
    </message>
    <message>
        <source>Other aneurysm</source>
        <extracomment>ICD-10 I72</extracomment>
        <translation>Egyéb aneurizma</translation>
    </message>
    <message>
        <source>Peripheral vascular disease</source>
        <extracomment>ICD-10 I73</extracomment>
        <translation>Perifériás érbetegség</translation>
    </message>
    <message>
        <source>Arterial embolism and thrombosis</source>
        <extracomment>ICD-10 I74</extracomment>
        <translation>Artériás embólia és trombózis</translation>
    </message>
    <message>
        <source>Other disorders of arteries and arterioles</source>
        <extracomment>ICD-10 I77</extracomment>
        <translation>Egyéb artériabetegségek</translation>
    </message>
    <message>
        <source>Arterial disorder due to another disease</source>
        <extracomment>ICD-10 I79</extracomment>
        <translation>Artériakárosodás más betegségben</translation>
    </message>
    <message>
        <source>Venous thrombosis</source>
        <extracomment>ICD-10 I82</extracomment>
        <translation>Vénás trombózis</translation>
    </message>
    <message>
        <source>Varicose veins of lower extremities</source>
        <extracomment>ICD-10 I83</extracomment>
        <translation>Alsó végtagi visszeresség</translation>
    </message>
    <message>
        <source>Esophageal varices</source>
        <extracomment>ICD-10 I85</extracomment>
        <translation>Nyelőcsővarix</translation>
    </message>
    <message>
        <source>Other disorders of veins</source>
        <extracomment>ICD-10 I87</extracomment>
        <translation>Egyéb vénabetegségek</translation>
    </message>
    <message>
        <source>Lymphedema or other lymphatic disorder</source>
        <extracomment>ICD-10 I89</extracomment>
        <translation>Nyiroködéma, egyéb nyirokérbetegség</translation>
    </message>
    <message>
        <source>Hypotension</source>
        <extracomment>ICD-10 I95</extracomment>
        <translation>Alacsony vérnyomás</translation>
    </message>
    <message>
        <source>Upper respiratory infection</source>
        <extracomment>ICD-10 J06</extracomment>
        <translation>Felső légúti fertőzés</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <extracomment>ICD-10 J18</extracomment>
        <translation>Tüdőgyulladás</translation>
    </message>
    <message>
        <source>Acute bronchitis</source>
        <extracomment>ICD-10 J20</extracomment>
        <translation>Akut hörghurut</translation>
    </message>
    <message>
        <source>Allergic or vasomotor rhinitis</source>
        <extracomment>ICD-10 J30</extracomment>
        <translation>Allergiás vagy vazomotoros nátha</translation>
    </message>
    <message>
        <source>Chronic rhinitis, nasopharyngitis and pharyngitis</source>
        <extracomment>ICD-10 J31</extracomment>
        <translation>Krónikus nátha vagy garatgyulladás</translation>
    </message>
    <message>
        <source>Chronic sinusitis</source>
        <extracomment>ICD-10 J32</extracomment>
        <translation>Krónikus melléküreg-gyulladás</translation>
    </message>
    <message>
        <source>Nasal polyp</source>
        <extracomment>ICD-10 J33</extracomment>
        <translation>Orrpolip</translation>
    </message>
    <message>
        <source>Chronic tonsil or adenoid disease</source>
        <extracomment>ICD-10 J35</extracomment>
        <translation>Krónikus mandulabetegség</translation>
    </message>
    <message>
        <source>Simple and mucopurulent chronic bronchitis</source>
        <extracomment>ICD-10 J41</extracomment>
        <translation>Egyszerű és gennyes krónikus hörghurut</translation>
    </message>
    <message>
        <source>Chronic bronchitis</source>
        <extracomment>ICD-10 J42</extracomment>
        <translation>Krónikus hörghurut</translation>
    </message>
    <message>
        <source>Emphysema</source>
        <extracomment>ICD-10 J43</extracomment>
        <translation>Tüdőtágulat</translation>
    </message>
    <message>
        <source>COPD</source>
        <extracomment>ICD-10 J44</extracomment>
        <translation>COPD</translation>
    </message>
    <message>
        <source>Asthma</source>
        <extracomment>ICD-10 J45</extracomment>
        <translation>Asztma</translation>
    </message>
    <message>
        <source>Bronchiectasis</source>
        <extracomment>ICD-10 J47</extracomment>
        <translation>Hörgőtágulat</translation>
    </message>
    <message>
        <source>Other interstitial pulmonary diseases</source>
        <extracomment>ICD-10 J84</extracomment>
        <translation>Egyéb intersticiális tüdőbetegségek</translation>
    </message>
    <message>
        <source>Pleural effusion</source>
        <extracomment>ICD-10 J90</extracomment>
        <translation>Mellűri folyadékgyülem</translation>
    </message>
    <message>
        <source>Respiratory failure</source>
        <extracomment>ICD-10 J96</extracomment>
        <translation>Légzési elégtelenség</translation>
    </message>
    <message>
        <source>Other respiratory disorders</source>
        <extracomment>ICD-10 J98</extracomment>
        <translation>Egyéb légzőszervi betegségek</translation>
    </message>
    <message>
        <source>Esophagitis</source>
        <extracomment>ICD-10 K20</extracomment>
        <translation>Nyelőcsőgyulladás</translation>
    </message>
    <message>
        <source>Gastro-esophageal reflux disease</source>
        <extracomment>ICD-10 K21</extracomment>
        <translation>Refluxbetegség</translation>
    </message>
    <message>
        <source>Other diseases of esophagus</source>
        <extracomment>ICD-10 K22</extracomment>
        <translation>Egyéb nyelőcsőbetegségek</translation>
    </message>
    <message>
        <source>Gastric ulcer</source>
        <extracomment>ICD-10 K25</extracomment>
        <translation>Gyomorfekély</translation>
    </message>
    <message>
        <source>Duodenal ulcer</source>
        <extracomment>ICD-10 K26</extracomment>
        <translation>Nyombélfekély</translation>
    </message>
    <message>
        <source>Peptic ulcer, site unspecified</source>
        <extracomment>ICD-10 K27</extracomment>
        <translation>Peptikus fekély, k. m. n.</translation>
    </message>
    <message>
        <source>Gastrojejunal ulcer</source>
        <extracomment>ICD-10 K28</extracomment>
        <translation>Gastrojejunalis fekély</translation>
    </message>
    <message>
        <source>Gastritis and duodenitis</source>
        <extracomment>ICD-10 K29</extracomment>
        <translation>Gyomor- és nyombélhurut</translation>
    </message>
    <message>
        <source>Functional dyspepsia</source>
        <extracomment>ICD-10 K30</extracomment>
        <translation>Funkcionális diszpepszia</translation>
    </message>
    <message>
        <source>Other diseases of stomach and duodenum</source>
        <extracomment>ICD-10 K31</extracomment>
        <translation>Egyéb gyomor- és nyombélbetegségek</translation>
    </message>
    <message>
        <source>Diaphragmatic hernia</source>
        <extracomment>ICD-10 K44</extracomment>
        <translation>Rekeszsérv</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <extracomment>ICD-10 K50</extracomment>
        <translation>Crohn-betegség</translation>
    </message>
    <message>
        <source>Ulcerative colitis</source>
        <extracomment>ICD-10 K51</extracomment>
        <translation>Colitis ulcerosa</translation>
    </message>
    <message>
        <source>Other noninfective gastroenteritis and colitis</source>
        <extracomment>ICD-10 K52</extracomment>
        <translation>Nem fertőző gyomor- és bélhurut</translation>
    </message>
    <message>
        <source>Vascular disorders of intestine</source>
        <extracomment>ICD-10 K55</extracomment>
        <translation>A bél érbetegségei</translation>
    </message>
    <message>
        <source>Diverticular disease</source>
        <extracomment>ICD-10 K57</extracomment>
        <translation>Divertikulumbetegség</translation>
    </message>
    <message>
        <source>Irritable bowel syndrome</source>
        <extracomment>ICD-10 K58</extracomment>
        <translation>Irritábilis bél szindróma</translation>
    </message>
    <message>
        <source>Constipation or other functional bowel disorder</source>
        <extracomment>ICD-10 K59</extracomment>
        <translation>Székrekedés, egyéb funkcionális bélzavar</translation>
    </message>
    <message>
        <source>Alcoholic liver disease</source>
        <extracomment>ICD-10 K70</extracomment>
        <translation>Alkoholos májbetegség</translation>
    </message>
    <message>
        <source>Toxic liver disease</source>
        <extracomment>ICD-10 K71</extracomment>
        <translation>Toxikus májbetegség</translation>
    </message>
    <message>
        <source>Hepatic failure</source>
        <extracomment>ICD-10 K72</extracomment>
        <translation>Májelégtelenség</translation>
    </message>
    <message>
        <source>Chronic hepatitis</source>
        <extracomment>ICD-10 K73</extracomment>
        <translation>Krónikus májgyulladás</translation>
    </message>
    <message>
        <source>Fibrosis and cirrhosis of liver</source>
        <extracomment>ICD-10 K74</extracomment>
        <translation>Májfibrózis és -cirrózis</translation>
    </message>
    <message>
        <source>Other inflammatory liver diseases</source>
        <extracomment>ICD-10 K75</extracomment>
        <translation>Egyéb gyulladásos májbetegségek</translation>
    </message>
    <message>
        <source>Fatty liver or other liver disease</source>
        <extracomment>ICD-10 K76</extracomment>
        <translation>Zsírmáj vagy egyéb májbetegség</translation>
    </message>
    <message>
        <source>Gallstones</source>
        <extracomment>ICD-10 K80</extracomment>
        <translation>Epekövesség</translation>
    </message>
    <message>
        <source>Cholecystitis</source>
        <extracomment>ICD-10 K81</extracomment>
        <translation>Epehólyag-gyulladás</translation>
    </message>
    <message>
        <source>Other diseases of gallbladder</source>
        <extracomment>ICD-10 K82</extracomment>
        <translation>Egyéb epehólyag-betegségek</translation>
    </message>
    <message>
        <source>Other diseases of biliary tract</source>
        <extracomment>ICD-10 K83</extracomment>
        <translation>Egyéb epeúti betegségek</translation>
    </message>
    <message>
        <source>Other diseases of pancreas</source>
        <extracomment>ICD-10 K86</extracomment>
        <translation>Egyéb hasnyálmirigy-betegségek</translation>
    </message>
    <message>
        <source>Intestinal malabsorption</source>
        <extracomment>ICD-10 K90</extracomment>
        <translation>Felszívódási zavar</translation>
    </message>
    <message>
        <source>Atopic dermatitis</source>
        <extracomment>ICD-10 L20</extracomment>
        <translation>Atópiás dermatitisz</translation>
    </message>
    <message>
        <source>Seborrheic dermatitis</source>
        <extracomment>ICD-10 L21</extracomment>
        <translation>Seborrhoeás dermatitisz</translation>
    </message>
    <message>
        <source>Lichen simplex chronicus and prurigo</source>
        <extracomment>ICD-10 L28</extracomment>
        <translation>Lichen simplex és prurigo</translation>
    </message>
    <message>
        <source>Psoriasis</source>
        <extracomment>ICD-10 L40</extracomment>
        <translation>Pikkelysömör</translation>
    </message>
    <message>
        <source>Rosacea</source>
        <extracomment>ICD-10 L71</extracomment>
        <translation>Rosacea</translation>
    </message>
    <message>
        <source>Pressure ulcer</source>
        <extracomment>ICD-10 L89</extracomment>
        <translation>Nyomási fekély</translation>
    </message>
    <message>
        <source>Lupus erythematosus</source>
        <extracomment>ICD-10 L93</extracomment>
        <translation>Lupus erythematosus</translation>
    </message>
    <message>
        <source>Other localized connective tissue disorders</source>
        <extracomment>ICD-10 L94</extracomment>
        <translation>Egyéb helyi kötőszöveti betegségek</translation>
    </message>
    <message>
        <source>Chronic leg ulcer</source>
        <extracomment>ICD-10 L97</extracomment>
        <translation>Krónikus lábszárfekély</translation>
    </message>
    <message>
        <source>Other skin disorders</source>
        <extracomment>ICD-10 L98</extracomment>
        <translation>Egyéb bőrbetegségek</translation>
    </message>
    <message>
        <source>Rheumatoid arthritis with rheumatoid factor</source>
        <extracomment>ICD-10 M05</extracomment>
        <translation>Szeropozitív rheumatoid arthritis</translation>
    </message>
    <message>
        <source>Rheumatoid arthritis</source>
        <extracomment>ICD-10 M06</extracomment>
        <translation>Rheumatoid arthritis</translation>
    </message>
    <message>
        <source>Juvenile arthritis</source>
        <extracomment>ICD-10 M08</extracomment>
        <translation>Fiatalkori ízületi gyulladás</translation>
    </message>
    <message>
        <source>Gout</source>
        <extracomment>ICD-10 M10</extracomment>
        <translation>Köszvény</translation>
    </message>
    <message>
        <source>Other crystal arthropathies</source>
        <extracomment>ICD-10 M11</extracomment>
        <translation>Egyéb kristályartropátiák</translation>
    </message>
    <message>
        <source>Other arthropathy</source>
        <extracomment>ICD-10 M12</extracomment>
        <translation>Egyéb ízületi bántalom</translation>
    </message>
    <message>
        <source>Other arthritis</source>
        <extracomment>ICD-10 M13</extracomment>
        <translation>Egyéb ízületi gyulladás</translation>
    </message>
    <message>
        <source>Arthropathy due to another disease</source>
        <extracomment>ICD-10 M14</extracomment>
        <translation>Ízületi bántalom más betegségben</translation>
    </message>
    <message>
        <source>Polyosteoarthritis</source>
        <extracomment>ICD-10 M15</extracomment>
        <translation>Poliartrózis</translation>
    </message>
    <message>
        <source>Osteoarthritis of hip</source>
        <extracomment>ICD-10 M16</extracomment>
        <translation>Csípőízületi artrózis</translation>
    </message>
    <message>
        <source>Osteoarthritis of knee</source>
        <extracomment>ICD-10 M17</extracomment>
        <translation>Térdízületi artrózis</translation>
    </message>
    <message>
        <source>Osteoarthritis of first carpometacarpal joint</source>
        <extracomment>ICD-10 M18</extracomment>
        <translation>A hüvelykujj nyeregízületének artrózisa</translation>
    </message>
    <message>
        <source>Osteoarthritis</source>
        <extracomment>ICD-10 M19</extracomment>
        <translation>Artrózis</translation>
    </message>
    <message>
        <source>Chronic gout</source>
        <extracomment>ICD-10 M1A</extracomment>
        <translation>Krónikus köszvény</translation>
    </message>
    <message>
        <source>Joint pain or other joint disorder</source>
        <extracomment>ICD-10 M25</extracomment>
        <translation>Ízületi fájdalom, egyéb ízületi zavar</translation>
    </message>
    <message>
        <source>Other necrotizing vasculopathies</source>
        <extracomment>ICD-10 M31</extracomment>
        <translation>Egyéb nekrotizáló érbetegségek</translation>
    </message>
    <message>
        <source>Systemic lupus erythematosus</source>
        <extracomment>ICD-10 M32</extracomment>
        <translation>Szisztémás lupus erythematosus</translation>
    </message>
    <message>
        <source>Dermatopolymyositis</source>
        <extracomment>ICD-10 M33</extracomment>
        <translation>Dermatopolymyositis</translation>
    </message>
    <message>
        <source>Systemic sclerosis</source>
        <extracomment>ICD-10 M34</extracomment>
        <translation>Szisztémás szklerózis</translation>
    </message>
    <message>
        <source>Other systemic involvement of connective tissue</source>
        <extracomment>ICD-10 M35</extracomment>
        <translation>Egyéb szisztémás kötőszöveti betegség</translation>
    </message>
    <message>
        <source>Kyphosis and lordosis</source>
        <extracomment>ICD-10 M40</extracomment>
        <translation>Kyphosis és lordosis</translation>
    </message>
    <message>
        <source>Scoliosis</source>
        <extracomment>ICD-10 M41</extracomment>
        <translation>Gerincferdülés</translation>
    </message>
    <message>
        <source>Other deforming dorsopathies</source>
        <extracomment>ICD-10 M43</extracomment>
        <translation>Egyéb gerincdeformitások</translation>
    </message>
    <message>
        <source>Ankylosing spondylitis</source>
        <extracomment>ICD-10 M45</extracomment>
        <translation>Bechterew-kór</translation>
    </message>
    <message>
        <source>Other inflammatory spondylopathies</source>
        <extracomment>ICD-10 M46</extracomment>
        <translation>Egyéb gyulladásos csigolyabetegségek</translation>
    </message>
    <message>
        <source>Spondylosis</source>
        <extracomment>ICD-10 M47</extracomment>
        <translation>Spondylosis</translation>
    </message>
    <message>
        <source>Other spondylopathies</source>
        <extracomment>ICD-10 M48</extracomment>
        <translation>Egyéb csigolyabetegségek</translation>
    </message>
    <message>
        <source>Cervical disc disorders</source>
        <extracomment>ICD-10 M50</extracomment>
        <translation>Nyaki porckorongbetegség</translation>
    </message>
    <message>
        <source>Thoracic or lumbar disc disorder</source>
        <extracomment>ICD-10 M51</extracomment>
        <translation>Háti vagy ágyéki porckorongbetegség</translation>
    </message>
    <message>
        <source>Other dorsopathies</source>
        <extracomment>ICD-10 M53</extracomment>
        <translation>Egyéb gerincbántalmak</translation>
    </message>
    <message>
        <source>Back or neck pain</source>
        <extracomment>ICD-10 M54</extracomment>
        <translation>Hát- vagy nyakfájás</translation>
    </message>
    <message>
        <source>Osteoporosis with current pathological fracture</source>
        <extracomment>ICD-10 M80</extracomment>
        <translation>Csontritkulás patológiás töréssel</translation>
    </message>
    <message>
        <source>Osteoporosis</source>
        <extracomment>ICD-10 M81</extracomment>
        <translation>Csontritkulás</translation>
    </message>
    <message>
        <source>Other disorders of bone density and structure</source>
        <extracomment>ICD-10 M85</extracomment>
        <translation>Egyéb csontsűrűségi és -szerkezeti zavarok</translation>
    </message>
    <message>
        <source>Osteomyelitis</source>
        <extracomment>ICD-10 M86</extracomment>
        <translation>Csontvelőgyulladás</translation>
    </message>
    <message>
        <source>Osteitis deformans</source>
        <extracomment>ICD-10 M88</extracomment>
        <translation>A csont Paget-kórja</translation>
    </message>
    <message>
        <source>Chronic nephritic syndrome</source>
        <extracomment>ICD-10 N03</extracomment>
        <translation>Krónikus nephritis szindróma</translation>
    </message>
    <message>
        <source>Nephrotic syndrome</source>
        <extracomment>ICD-10 N04</extracomment>
        <translation>Nephrosis szindróma</translation>
    </message>
    <message>
        <source>Unspecified nephritic syndrome</source>
        <extracomment>ICD-10 N05</extracomment>
        <translation>Nephritis szindróma, k. m. n.</translation>
    </message>
    <message>
        <source>Glomerular disorder due to another disease</source>
        <extracomment>ICD-10 N08</extracomment>
        <translation>Glomerulopátia más betegségben</translation>
    </message>
    <message>
        <source>Obstructive and reflux uropathy</source>
        <extracomment>ICD-10 N13</extracomment>
        <translation>Elzáródásos és refluxos uropátia</translation>
    </message>
    <message>
        <source>Kidney infection or tubulo-interstitial disease</source>
        <extracomment>ICD-10 N15</extracomment>
        <translation>Vesefertőzés, tubulointersticiális betegség</translation>
    </message>
    <message>
        <source>Acute kidney failure</source>
        <extracomment>ICD-10 N17</extracomment>
        <translation>Akut veseelégtelenség</translation>
    </message>
    <message>
        <source>Chronic kidney disease</source>
        <extracomment>ICD-10 N18</extracomment>
        <translation>Krónikus vesebetegség</translation>
    </message>
    <message>
        <source>Kidney failure, unspecified</source>
        <extracomment>ICD-10 N19</extracomment>
        <translation>Veseelégtelenség, k. m. n.</translation>
    </message>
    <message>
        <source>Kidney or ureter stone</source>
        <extracomment>ICD-10 N20</extracomment>
        <translation>Vese- vagy húgyvezetékkő</translation>
    </message>
    <message>
        <source>Disorders resulting from impaired renal tubular function</source>
        <extracomment>ICD-10 N25</extracomment>
        <translation>Tubuláris veseműködési zavar következményei</translation>
    </message>
    <message>
        <source>Other disorders of kidney and ureter</source>
        <extracomment>ICD-10 N28</extracomment>
        <translation>Egyéb vese- és húgyvezeték-betegségek</translation>
    </message>
    <message>
        <source>Cystitis</source>
        <extracomment>ICD-10 N30</extracomment>
        <translation>Hólyaghurut</translation>
    </message>
    <message>
        <source>Neuromuscular dysfunction of bladder</source>
        <extracomment>ICD-10 N31</extracomment>
        <translation>Neurogén hólyagműködési zavar</translation>
    </message>
    <message>
        <source>Other disorders of bladder</source>
        <extracomment>ICD-10 N32</extracomment>
        <translation>Egyéb húgyhólyagbetegségek</translation>
    </message>
    <message>
        <source>Urethral stricture</source>
        <extracomment>ICD-10 N35</extracomment>
        <translation>Húgycsőszűkület</translation>
    </message>
    <message>
        <source>Urinary infection or incontinence</source>
        <extracomment>ICD-10 N39</extracomment>
        <translation>Húgyúti fertőzés vagy inkontinencia</translation>
    </message>
    <message>
        <source>Benign prostatic hyperplasia</source>
        <extracomment>ICD-10 N40</extracomment>
        <translation>Jóindulatú prosztatamegnagyobbodás</translation>
    </message>
    <message>
        <source>Inflammatory diseases of prostate</source>
        <extracomment>ICD-10 N41</extracomment>
        <translation>Prosztatagyulladás</translation>
    </message>
    <message>
        <source>Other disorders of prostate</source>
        <extracomment>ICD-10 N42</extracomment>
        <translation>Egyéb prosztatabetegségek</translation>
    </message>
    <message>
        <source>Erectile dysfunction</source>
        <extracomment>ICD-10 N52</extracomment>
        <translation>Merevedési zavar</translation>
    </message>
    <message>
        <source>Benign mammary dysplasia</source>
        <extracomment>ICD-10 N60</extracomment>
        <translation>Jóindulatú emlődiszplázia</translation>
    </message>
    <message>
        <source>Endometriosis</source>
        <extracomment>ICD-10 N80</extracomment>
        <translation>Endometriózis</translation>
    </message>
    <message>
        <source>Female genital prolapse</source>
        <extracomment>ICD-10 N81</extracomment>
        <translation>Női nemi szervi süllyedés</translation>
    </message>
    <message>
        <source>Other noninflammatory disorders of vagina</source>
        <extracomment>ICD-10 N89</extracomment>
        <translation>Egyéb nem gyulladásos hüvelybetegségek</translation>
    </message>
    <message>
        <source>Heavy or irregular periods</source>
        <extracomment>ICD-10 N92</extracomment>
        <translation>Erős vagy rendszertelen menstruáció</translation>
    </message>
    <message>
        <source>Other abnormal uterine and vaginal bleeding</source>
        <extracomment>ICD-10 N93</extracomment>
        <translation>Egyéb rendellenes méh- és hüvelyvérzés</translation>
    </message>
    <message>
        <source>Menstrual or pelvic pain</source>
        <extracomment>ICD-10 N94</extracomment>
        <translation>Menstruációs vagy kismedencei fájdalom</translation>
    </message>
    <message>
        <source>Menopausal disorders</source>
        <extracomment>ICD-10 N95</extracomment>
        <translation>Változókori zavarok</translation>
    </message>
    <message>
        <source>Female infertility</source>
        <extracomment>ICD-10 N97</extracomment>
        <translation>Női meddőség</translation>
    </message>
    <message>
        <source>Abnormalities of heart beat</source>
        <extracomment>ICD-10 R00</extracomment>
        <translation>Szívverési rendellenességek</translation>
    </message>
    <message>
        <source>Cough</source>
        <extracomment>ICD-10 R05</extracomment>
        <translation>Köhögés</translation>
    </message>
    <message>
        <source>Abnormalities of gait and mobility</source>
        <extracomment>ICD-10 R26</extracomment>
        <translation>Járás- és mozgászavarok</translation>
    </message>
    <message>
        <source>Malaise and fatigue</source>
        <extracomment>ICD-10 R53</extracomment>
        <translation>Rossz közérzet és fáradtság</translation>
    </message>
    <message>
        <source>Edema</source>
        <extracomment>ICD-10 R60</extracomment>
        <translation>Ödéma</translation>
    </message>
    <message>
        <source>Elevated blood glucose level</source>
        <extracomment>ICD-10 R73</extracomment>
        <translation>Emelkedett vércukorszint</translation>
    </message>
    <message>
        <source>Fracture of femur</source>
        <extracomment>ICD-10 S72</extracomment>
        <translation>Combcsonttörés</translation>
    </message>
    <message>
        <source>Problems related to lifestyle</source>
        <extracomment>ICD-10 Z72</extracomment>
        <translation>Életmóddal kapcsolatos problémák</translation>
    </message>
    <message>
        <source>Long term drug therapy</source>
        <extracomment>ICD-10 Z79</extracomment>
        <translation>Tartós gyógyszeres kezelés</translation>
    </message>
    <message>
        <source>History of certain other diseases</source>
        <extracomment>ICD-10 Z86</extracomment>
        <translation>Egyéb betegségek a kórelőzményben</translation>
    </message>
    <message>
        <source>Presence of cardiac and vascular implants and grafts</source>
        <extracomment>ICD-10 Z95</extracomment>
        <translation>Szív- vagy érimplantátum</translation>
    </message>
    <message>
        <source>Dependence on enabling machines and devices</source>
        <extracomment>ICD-10 Z99</extracomment>
        <translation>Gépektől, eszközöktől való függés</translation>
    </message>
</context>
<context>
    <name>FirstCheck</name>
    <message>
        <source>Hepatitis B surface antigen, hepatitis C antibody, liver enzymes</source>
        <extracomment>ICD-10 B18 B19</extracomment>
        <translation>HBsAg, hepatitis C-antitest, májenzimek</translation>
    </message>
    <message>
        <source>Ask about dysphagia and weight loss; blood count; gastroscopy if present</source>
        <extracomment>ICD-10 C15 C16</extracomment>
        <translation>Dysphagia és fogyás kikérdezése; vérkép; ha fennáll, gasztroszkópia</translation>
    </message>
    <message>
        <source>Ask about bleeding and bowel habit; faecal immunochemical test, blood count</source>
        <extracomment>ICD-10 C18 C19 C20</extracomment>
        <translation>Vérzés és székelési szokások kikérdezése; immunkémiai székletvérteszt, vérkép</translation>
    </message>
    <message>
        <source>Liver enzymes and liver ultrasound</source>
        <extracomment>ICD-10 C22</extracomment>
        <translation>Májenzimek és májultrahang</translation>
    </message>
    <message>
        <source>Ask about weight loss, jaundice and back pain; liver enzymes; imaging if present</source>
        <extracomment>ICD-10 C25</extracomment>
        <translation>Fogyás, sárgaság, hátfájás kikérdezése; májenzimek; ha fennáll, képalkotás</translation>
    </message>
    <message>
        <source>Smoking history and chest symptoms; chest X-ray; screening eligibility</source>
        <extracomment>ICD-10 C34</extracomment>
        <translation>Dohányzási anamnézis, mellkasi tünetek; mellkasröntgen; szűrésre jogosultság</translation>
    </message>
    <message>
        <source>Skin examination, with dermoscopy of changing lesions</source>
        <extracomment>ICD-10 C43 C44 D03</extracomment>
        <translation>Bőrvizsgálat, a változó elváltozások dermatoszkópiája</translation>
    </message>
    <message>
        <source>Ask about breast changes; check that mammography is up to date</source>
        <extracomment>ICD-10 C50 D05</extracomment>
        <translation>Emlőelváltozások kikérdezése; esedékes-e a mammográfia</translation>
    </message>
    <message>
        <source>Check that cervical screening is up to date</source>
        <extracomment>ICD-10 C53 D06</extracomment>
        <translation>Esedékes-e a méhnyakszűrés</translation>
    </message>
    <message>
        <source>Ask about postmenopausal bleeding; pelvic ultrasound if present</source>
        <extracomment>ICD-10 C54</extracomment>
        <translation>Posztmenopauzális vérzés kikérdezése; ha fennáll, kismedencei ultrahang</translation>
    </message>
    <message>
        <source>Ask about persistent bloating and pelvic pain; CA-125 if present</source>
        <extracomment>ICD-10 C56</extracomment>
        <translation>Tartós puffadás és kismedencei fájdalom kikérdezése; ha fennáll, CA-125</translation>
    </message>
    <message>
        <source>Ask about urinary symptoms; discuss PSA testing</source>
        <extracomment>ICD-10 C61</extracomment>
        <translation>Vizelési panaszok kikérdezése; a PSA-vizsgálat megbeszélése</translation>
    </message>
    <message>
        <source>Ask about visible blood in the urine; urinalysis</source>
        <extracomment>ICD-10 C64 C65 C66 C67</extracomment>
        <translation>Látható vérvizelés kikérdezése; vizeletvizsgálat</translation>
    </message>
    <message>
        <source>Ask about weight loss and new pain; review cancer follow-up</source>
        <extracomment>ICD-10 C77 C78 C79 C80</extracomment>
        <translation>Fogyás és új fájdalom kikérdezése; az onkológiai gondozás áttekintése</translation>
    </message>
    <message>
        <source>Examine lymph nodes and spleen; blood count, LDH</source>
        <extracomment>ICD-10 C81 C82 C83 C84 C85</extracomment>
        <translation>Nyirokcsomók és lép vizsgálata; vérkép, LDH</translation>
    </message>
    <message>
        <source>Blood count, calcium, creatinine, serum protein electrophoresis</source>
        <extracomment>ICD-10 C88 C90 D47</extracomment>
        <translation>Vérkép, kalcium, kreatinin, szérumfehérje-elektroforézis</translation>
    </message>
    <message>
        <source>Blood count with differential and film</source>
        <extracomment>ICD-10 C91 C92 C95 D45 D46 D61 D69 D70 D72 D75</extracomment>
        <translation>Minőségi vérkép kenettel</translation>
    </message>
    <message>
        <source>Menstrual and pain history; blood count; pelvic examination or ultrasound</source>
        <extracomment>ICD-10 D25 N80 N92 N94</extracomment>
        <translation>Menstruációs és fájdalomanamnézis; vérkép; nőgyógyászati vizsgálat vagy ultrahang</translation>
    </message>
    <message>
        <source>Blood count and ferritin</source>
        <extracomment>ICD-10 D50 D62 D63 D64</extracomment>
        <translation>Vérkép és ferritin</translation>
    </message>
    <message>
        <source>Blood count, vitamin B12 and folate</source>
        <extracomment>ICD-10 D51 D52 D53 E53</extracomment>
        <translation>Vérkép, B12-vitamin és folsav</translation>
    </message>
    <message>
        <source>Blood count and haemoglobin electrophoresis</source>
        <extracomment>ICD-10 D56 D57</extracomment>
        <translation>Vérkép és hemoglobin-elektroforézis</translation>
    </message>
    <message>
        <source>Blood count, reticulocytes, bilirubin, LDH, haptoglobin</source>
        <extracomment>ICD-10 D59</extracomment>
        <translation>Vérkép, retikulocita, bilirubin, LDH, haptoglobin</translation>
    </message>
    <message>
        <source>Bleeding, clotting and medication history; platelets, PT and aPTT</source>
        <extracomment>ICD-10 D66 D68</extracomment>
        <translation>Vérzési, trombózis- és gyógyszeranamnézis; trombocita, PI és aPTI</translation>
    </message>
    <message>
        <source>Infection history; blood count and immunoglobulins</source>
        <extracomment>ICD-10 D80 D83 D84</extracomment>
        <translation>Fertőzési anamnézis; vérkép és immunglobulinok</translation>
    </message>
    <message>
        <source>Ask about cough and breathlessness; chest X-ray and spirometry</source>
        <extracomment>ICD-10 D86 J47 J84</extracomment>
        <translation>Köhögés és nehézlégzés kikérdezése; mellkasröntgen és spirometria</translation>
    </message>
    <message>
        <source>Palpate the neck; TSH; ultrasound if a nodule is felt</source>
        <extracomment>ICD-10 E01 E04</extracomment>
        <translation>A nyak tapintása; TSH; tapintható göb esetén ultrahang</translation>
    </message>
    <message>
        <source>TSH, then free T4 if abnormal</source>
        <extracomment>ICD-10 E03 E05 E06 E07 E89</extracomment>
        <translation>TSH, eltérés esetén szabad T4</translation>
    </message>
    <message>
        <source>HbA1c or fasting glucose</source>
        <extracomment>ICD-10 E08 E10 E11 E13</extracomment>
        <translation>HbA1c vagy éhomi vércukor</translation>
    </message>
    <message>
        <source>Review glucose-lowering drugs; glucose during symptoms</source>
        <extracomment>ICD-10 E16</extracomment>
        <translation>Vércukorcsökkentők áttekintése; vércukor a tünetek alatt</translation>
    </message>
    <message>
        <source>Calcium, phosphate and parathyroid hormone</source>
        <extracomment>ICD-10 E20 E21</extracomment>
        <translation>Kalcium, foszfát és parathormon</translation>
    </message>
    <message>
        <source>Sodium, prolactin, TSH with free T4, morning cortisol</source>
        <extracomment>ICD-10 E22 E23</extracomment>
        <translation>Nátrium, prolaktin, TSH és szabad T4, reggeli kortizol</translation>
    </message>
    <message>
        <source>Review steroid use; blood pressure, electrolytes, cortisol testing</source>
        <extracomment>ICD-10 E24 E27</extracomment>
        <translation>Szteroidhasználat áttekintése; vérnyomás, elektrolitok, kortizolvizsgálat</translation>
    </message>
    <message>
        <source>Blood pressure, potassium, creatinine; aldosterone-renin ratio</source>
        <extracomment>ICD-10 E26 I15</extracomment>
        <translation>Vérnyomás, kálium, kreatinin; aldoszteron-renin hányados</translation>
    </message>
    <message>
        <source>Menstrual history; FSH, LH and testosterone</source>
        <extracomment>ICD-10 E28</extracomment>
        <translation>Menstruációs anamnézis; FSH, LH és tesztoszteron</translation>
    </message>
    <message>
        <source>Ask about symptoms; morning testosterone</source>
        <extracomment>ICD-10 E29</extracomment>
        <translation>Tünetek kikérdezése; reggeli tesztoszteron</translation>
    </message>
    <message>
        <source>Ask about hormonal symptoms; test only as they suggest</source>
        <extracomment>ICD-10 E34</extracomment>
        <translation>Hormonális tünetek kikérdezése; vizsgálat csak ezek alapján</translation>
    </message>
    <message>
        <source>Weight trend, BMI and a nutrition screen</source>
        <extracomment>ICD-10 E43 E44 E46 E63</extracomment>
        <translation>Testsúly alakulása, BMI és tápláltsági szűrés</translation>
    </message>
    <message>
        <source>Risk factors for deficiency; 25-hydroxyvitamin D and calcium if present</source>
        <extracomment>ICD-10 E55</extracomment>
        <translation>A hiány kockázati tényezői; ha fennállnak, 25-OH-D-vitamin és kalcium</translation>
    </message>
    <message>
        <source>BMI and waist circumference</source>
        <extracomment>ICD-10 E65 E66</extracomment>
        <translation>BMI és derékkörfogat</translation>
    </message>
    <message>
        <source>Lipid profile</source>
        <extracomment>ICD-10 E78</extracomment>
        <translation>Lipidprofil</translation>
    </message>
    <message>
        <source>Calcium, phosphate, magnesium; ferritin and transferrin saturation</source>
        <extracomment>ICD-10 E83</extracomment>
        <translation>Kalcium, foszfát, magnézium; ferritin és transzferrinszaturáció</translation>
    </message>
    <message>
        <source>Electrolytes and creatinine; review diuretics</source>
        <extracomment>ICD-10 E86 E87</extracomment>
        <translation>Elektrolitok és kreatinin; vízhajtók áttekintése</translation>
    </message>
    <message>
        <source>Waist, blood pressure, lipids, HbA1c and albumin</source>
        <extracomment>ICD-10 E88</extracomment>
        <translation>Derékkörfogat, vérnyomás, lipidek, HbA1c és albumin</translation>
    </message>
    <message>
        <source>Brief cognitive test and a relative&apos;s account; TSH, vitamin B12</source>
        <extracomment>ICD-10 F01 F02 F03 G30 G31</extracomment>
        <translation>Rövid kognitív teszt és heteroanamnézis; TSH, B12-vitamin</translation>
    </message>
    <message>
        <source>Attention and cognition screen; review medication</source>
        <extracomment>ICD-10 F05 F06 F07 F09</extracomment>
        <translation>Figyelem és kogníció szűrése; gyógyszerek áttekintése</translation>
    </message>
    <message>
        <source>AUDIT-C questionnaire</source>
        <extracomment>ICD-10 F10</extracomment>
        <translation>AUDIT-C kérdőív</translation>
    </message>
    <message>
        <source>Ask about drug use, prescribed drugs included</source>
        <extracomment>ICD-10 F11 F12 F13 F14 F15 F16 F19</extracomment>
        <translation>Szerhasználat kikérdezése, a felírt gyógyszereké is</translation>
    </message>
    <message>
        <source>Ask about tobacco and nicotine use</source>
        <extracomment>ICD-10 F17</extracomment>
        <translation>Dohányzás és nikotinhasználat kikérdezése</translation>
    </message>
    <message>
        <source>Mental state examination and a relative&apos;s account</source>
        <extracomment>ICD-10 F20 F22 F23 F25 F29</extracomment>
        <translation>Pszichés státusz és heteroanamnézis</translation>
    </message>
    <message>
        <source>Ask about periods of raised mood and little sleep</source>
        <extracomment>ICD-10 F30 F31</extracomment>
        <translation>Emelkedett hangulattal és kevés alvással járó időszakok kikérdezése</translation>
    </message>
    <message>
        <source>PHQ-2, then PHQ-9; ask about suicidal thoughts</source>
        <extracomment>ICD-10 F32 F33 F34 F39</extracomment>
        <translation>PHQ-2, majd PHQ-9; öngyilkossági gondolatok kikérdezése</translation>
    </message>
    <message>
        <source>GAD-2, then GAD-7</source>
        <extracomment>ICD-10 F40 F41</extracomment>
        <translation>GAD-2, majd GAD-7</translation>
    </message>
    <message>
        <source>Ask about obsessions and compulsions</source>
        <extracomment>ICD-10 F42</extracomment>
        <translation>Kényszergondolatok és kényszercselekvések kikérdezése</translation>
    </message>
    <message>
        <source>Ask about stressful events; trauma screen such as PC-PTSD-5</source>
        <extracomment>ICD-10 F43</extracomment>
        <translation>Megterhelő események kikérdezése; traumaszűrés, például PC-PTSD-5</translation>
    </message>
    <message>
        <source>Psychosocial history; screen for depression and anxiety</source>
        <extracomment>ICD-10 F44 F45 F48 F60 F63 F99</extracomment>
        <translation>Pszichoszociális anamnézis; depresszió és szorongás szűrése</translation>
    </message>
    <message>
        <source>Weight trend and SCOFF questionnaire</source>
        <extracomment>ICD-10 F50</extracomment>
        <translation>Testsúly alakulása és SCOFF kérdőív</translation>
    </message>
    <message>
        <source>Sleep history; STOP-Bang questionnaire for sleep apnoea</source>
        <extracomment>ICD-10 F51 G47</extracomment>
        <translation>Alvási anamnézis; STOP-Bang kérdőív alvási apnoéra</translation>
    </message>
    <message>
        <source>Developmental history, with an account from family or school</source>
        <extracomment>ICD-10 F71 F72 F73 F81 F84</extracomment>
        <translation>Fejlődési anamnézis a család vagy az iskola beszámolójával</translation>
    </message>
    <message>
        <source>Behaviour history from two settings; a rating scale</source>
        <extracomment>ICD-10 F90 F91</extracomment>
        <translation>Viselkedési anamnézis két környezetből; becslőskála</translation>
    </message>
    <message>
        <source>Examine gait, tone, speed and tremor; review medication</source>
        <extracomment>ICD-10 G20 G21 G23 G24</extracomment>
        <translation>Járás, tónus, mozgástempó és tremor vizsgálata; gyógyszerek áttekintése</translation>
    </message>
    <message>
        <source>Ask about tremor and restless legs; ferritin, TSH</source>
        <extracomment>ICD-10 G25</extracomment>
        <translation>Tremor és nyugtalan láb kikérdezése; ferritin, TSH</translation>
    </message>
    <message>
        <source>Neurological history and examination</source>
        <extracomment>ICD-10 G35 G37 G70 G71 G72 G81 G82 G83 G95</extracomment>
        <translation>Neurológiai anamnézis és vizsgálat</translation>
    </message>
    <message>
        <source>Ask about blackouts and seizures, with a witness account; ECG</source>
        <extracomment>ICD-10 G40</extracomment>
        <translation>Eszméletvesztés és rohamok kikérdezése, szemtanú beszámolójával; EKG</translation>
    </message>
    <message>
        <source>Headache history and diary; check for red flags</source>
        <extracomment>ICD-10 G43 G44</extracomment>
        <translation>Fejfájás-anamnézis és -napló; alarmtünetek keresése</translation>
    </message>
    <message>
        <source>Examine sensation and strength in the affected limb</source>
        <extracomment>ICD-10 G54 G56 G57 G58</extracomment>
        <translation>Érzés és izomerő vizsgálata az érintett végtagon</translation>
    </message>
    <message>
        <source>Foot sensation and reflexes; HbA1c, vitamin B12, TSH</source>
        <extracomment>ICD-10 G60 G61 G62 G63</extracomment>
        <translation>A láb érzésvizsgálata és reflexek; HbA1c, B12-vitamin, TSH</translation>
    </message>
    <message>
        <source>Pain history and its effect on daily life; review analgesics</source>
        <extracomment>ICD-10 G89</extracomment>
        <translation>Fájdalomanamnézis, hatása a mindennapokra; fájdalomcsillapítók áttekintése</translation>
    </message>
    <message>
        <source>Lying and standing blood pressure; review medication</source>
        <extracomment>ICD-10 G90 I95</extracomment>
        <translation>Vérnyomás fekve és állva; gyógyszerek áttekintése</translation>
    </message>
    <message>
        <source>Visual acuity and red reflex</source>
        <extracomment>ICD-10 H25 H26</extracomment>
        <translation>Látásélesség és vörös visszfény</translation>
    </message>
    <message>
        <source>Ask about flashes and floaters; same-day eye examination if new</source>
        <extracomment>ICD-10 H33 H43</extracomment>
        <translation>Villanások és úszó homályok kikérdezése; ha új, aznapi szemvizsgálat</translation>
    </message>
    <message>
        <source>Visual acuity and retinal examination</source>
        <extracomment>ICD-10 H34 H35 H36</extracomment>
        <translation>Látásélesség és szemfenékvizsgálat</translation>
    </message>
    <message>
        <source>Eye pressure, optic disc and visual field test</source>
        <extracomment>ICD-10 H40</extracomment>
        <translation>Szemnyomás, papilla és látótérvizsgálat</translation>
    </message>
    <message>
        <source>Visual acuity and an eye examination</source>
        <extracomment>ICD-10 H44 H47 H53 H54</extracomment>
        <translation>Látásélesség és szemvizsgálat</translation>
    </message>
    <message>
        <source>Dizziness history; Dix-Hallpike test</source>
        <extracomment>ICD-10 H81 H83</extracomment>
        <translation>Szédülés-anamnézis; Dix–Hallpike-próba</translation>
    </message>
    <message>
        <source>Otoscopy and a hearing test</source>
        <extracomment>ICD-10 H90 H91 H93</extracomment>
        <translation>Otoszkópia és hallásvizsgálat</translation>
    </message>
    <message>
        <source>Listen for a murmur; echocardiogram if heard</source>
        <extracomment>ICD-10 I05 I07 I08 I09 I34 I35 I36 I37 I38</extracomment>
        <translation>Hallgatózás szívzörejre; ha hallható, szívultrahang</translation>
    </message>
    <message>
        <source>Blood pressure, confirmed at home or over 24 hours</source>
        <extracomment>ICD-10 I10</extracomment>
        <translation>Vérnyomás, otthoni vagy 24 órás méréssel megerősítve</translation>
    </message>
    <message>
        <source>Blood pressure and ECG; echocardiogram if abnormal</source>
        <extracomment>ICD-10 I11 I51</extracomment>
        <translation>Vérnyomás és EKG; eltérés esetén szívultrahang</translation>
    </message>
    <message>
        <source>Blood pressure, eGFR and urine albumin-creatinine ratio</source>
        <extracomment>ICD-10 I12 I13</extracomment>
        <translation>Vérnyomás, eGFR és vizelet albumin-kreatinin hányados</translation>
    </message>
    <message>
        <source>Ask about chest pain on exertion; ECG, lipids, blood pressure</source>
        <extracomment>ICD-10 I20 I21 I24 I25</extracomment>
        <translation>Terhelésre jelentkező mellkasi fájdalom kikérdezése; EKG, lipidek, vérnyomás</translation>
    </message>
    <message>
        <source>Ask about breathlessness; oxygen saturation, ECG, echocardiogram</source>
        <extracomment>ICD-10 I27</extracomment>
        <translation>Nehézlégzés kikérdezése; oxigénszaturáció, EKG, szívultrahang</translation>
    </message>
    <message>
        <source>Ask about breathlessness and oedema; NT-proBNP and ECG</source>
        <extracomment>ICD-10 I42 I43 I50</extracomment>
        <translation>Nehézlégzés és ödéma kikérdezése; NT-proBNP és EKG</translation>
    </message>
    <message>
        <source>Ask about palpitations and fainting; 12-lead ECG</source>
        <extracomment>ICD-10 I44 I45 I47 I49</extracomment>
        <translation>Palpitáció és ájulás kikérdezése; 12 elvezetéses EKG</translation>
    </message>
    <message>
        <source>Feel the pulse; 12-lead ECG if irregular</source>
        <extracomment>ICD-10 I48</extracomment>
        <translation>Pulzustapintás; ha szabálytalan, 12 elvezetéses EKG</translation>
    </message>
    <message>
        <source>Ask about brief neurological symptoms; blood pressure, lipids</source>
        <extracomment>ICD-10 I65 I66 I67</extracomment>
        <translation>Múló neurológiai tünetek kikérdezése; vérnyomás, lipidek</translation>
    </message>
    <message>
        <source>Ask about claudication; foot pulses and ankle-brachial index</source>
        <extracomment>ICD-10 I70 I73 I74 I77 I79</extracomment>
        <translation>Claudicatio kikérdezése; lábpulzusok és boka-kar index</translation>
    </message>
    <message>
        <source>Palpate the abdomen; eligibility for aortic ultrasound</source>
        <extracomment>ICD-10 I71 I72</extracomment>
        <translation>A has tapintása; aorta-ultrahangra jogosultság</translation>
    </message>
    <message>
        <source>Ask about past clots and leg swelling; Wells score if present</source>
        <extracomment>ICD-10 I82</extracomment>
        <translation>Korábbi trombózis és lábduzzanat kikérdezése; ha fennáll, Wells-pontszám</translation>
    </message>
    <message>
        <source>Examine the legs for oedema, varices and skin change</source>
        <extracomment>ICD-10 I83 I87 I89</extracomment>
        <translation>A lábak vizsgálata: ödéma, visszér, bőrelváltozás</translation>
    </message>
    <message>
        <source>Alcohol history; liver enzymes, platelets, albumin, INR; ultrasound</source>
        <extracomment>ICD-10 I85 K70 K72 K74</extracomment>
        <translation>Alkoholanamnézis; májenzimek, trombocita, albumin, INR; ultrahang</translation>
    </message>
    <message>
        <source>Ask about nasal symptoms and triggers; examine the nose</source>
        <extracomment>ICD-10 J30 J31 J32 J33</extracomment>
        <translation>Orrtünetek és kiváltó okok kikérdezése; orrvizsgálat</translation>
    </message>
    <message>
        <source>Ask about sore throats and snoring; examine the tonsils</source>
        <extracomment>ICD-10 J35</extracomment>
        <translation>Torokfájás és horkolás kikérdezése; a mandulák vizsgálata</translation>
    </message>
    <message>
        <source>Smoking history; spirometry after a bronchodilator</source>
        <extracomment>ICD-10 J41 J42 J43 J44</extracomment>
        <translation>Dohányzási anamnézis; spirometria hörgőtágító után</translation>
    </message>
    <message>
        <source>Ask about wheeze and night cough; spirometry with reversibility, or FeNO</source>
        <extracomment>ICD-10 J45</extracomment>
        <translation>Sípolás és éjszakai köhögés kikérdezése; spirometria reverzibilitási teszttel vagy FeNO</translation>
    </message>
    <message>
        <source>Oxygen saturation, respiratory rate and spirometry</source>
        <extracomment>ICD-10 J96 J98</extracomment>
        <translation>Oxigénszaturáció, légzésszám és spirometria</translation>
    </message>
    <message>
        <source>Ask about heartburn, dysphagia and weight loss</source>
        <extracomment>ICD-10 K20 K21 K22 K44</extracomment>
        <translation>Gyomorégés, dysphagia és fogyás kikérdezése</translation>
    </message>
    <message>
        <source>Review NSAID use; Helicobacter pylori test, blood count</source>
        <extracomment>ICD-10 K25 K26 K27 K28 K29 K30 K31</extracomment>
        <translation>NSAID-használat áttekintése; Helicobacter pylori-teszt, vérkép</translation>
    </message>
    <message>
        <source>Bowel history; faecal calprotectin, CRP, blood count</source>
        <extracomment>ICD-10 K50 K51 K52</extracomment>
        <translation>Székelési anamnézis; székletkalprotektin, CRP, vérkép</translation>
    </message>
    <message>
        <source>Bowel and pain history; abdominal examination, blood count</source>
        <extracomment>ICD-10 K55 K57</extracomment>
        <translation>Székelési és fájdalomanamnézis; hasi vizsgálat, vérkép</translation>
    </message>
    <message>
        <source>Bowel history; blood count, CRP, coeliac serology</source>
        <extracomment>ICD-10 K58</extracomment>
        <translation>Székelési anamnézis; vérkép, CRP, cöliákia-szerológia</translation>
    </message>
    <message>
        <source>Bowel and medication history</source>
        <extracomment>ICD-10 K59</extracomment>
        <translation>Székelési és gyógyszeranamnézis</translation>
    </message>
    <message>
        <source>Liver enzymes and FIB-4 score; ultrasound if abnormal</source>
        <extracomment>ICD-10 K71 K73 K75 K76</extracomment>
        <translation>Májenzimek és FIB-4-pontszám; eltérés esetén ultrahang</translation>
    </message>
    <message>
        <source>Ask about biliary pain; liver enzymes and ultrasound</source>
        <extracomment>ICD-10 K80 K81 K82 K83</extracomment>
        <translation>Epés fájdalom kikérdezése; májenzimek és ultrahang</translation>
    </message>
    <message>
        <source>Alcohol and pain history; faecal elastase, HbA1c</source>
        <extracomment>ICD-10 K86</extracomment>
        <translation>Alkohol- és fájdalomanamnézis; székletelasztáz, HbA1c</translation>
    </message>
    <message>
        <source>Coeliac serology, blood count and ferritin</source>
        <extracomment>ICD-10 K90</extracomment>
        <translation>Cöliákia-szerológia, vérkép és ferritin</translation>
    </message>
    <message>
        <source>Skin examination</source>
        <extracomment>ICD-10 L20 L21 L28 L71 L93 L94 L98</extracomment>
        <translation>Bőrvizsgálat</translation>
    </message>
    <message>
        <source>Examine skin, scalp and nails; ask about joint pain</source>
        <extracomment>ICD-10 L40</extracomment>
        <translation>Bőr, fejbőr és körmök vizsgálata; ízületi fájdalom kikérdezése</translation>
    </message>
    <message>
        <source>Inspect feet, legs and pressure areas; foot pulses</source>
        <extracomment>ICD-10 L89 L97</extracomment>
        <translation>Lábfej, lábszár és nyomási pontok megtekintése; lábpulzusok</translation>
    </message>
    <message>
        <source>Examine for swollen joints; CRP, rheumatoid factor, anti-CCP</source>
        <extracomment>ICD-10 M05 M06 M08</extracomment>
        <translation>Ízületi duzzanat keresése; CRP, reumafaktor, anti-CCP</translation>
    </message>
    <message>
        <source>Ask about attacks of joint pain; serum urate</source>
        <extracomment>ICD-10 M10 M11 M1A</extracomment>
        <translation>Rohamszerű ízületi fájdalom kikérdezése; szérumhúgysav</translation>
    </message>
    <message>
        <source>Ask about joint pain and stiffness; examine the joints</source>
        <extracomment>ICD-10 M12 M13 M14 M15 M16 M17 M18 M19</extracomment>
        <translation>Ízületi fájdalom és merevség kikérdezése; az ízületek vizsgálata</translation>
    </message>
    <message>
        <source>Review symptoms; ESR or CRP, blood count, urinalysis; ANA if suggested</source>
        <extracomment>ICD-10 M31 M32 M33 M34 M35</extracomment>
        <translation>Tünetek áttekintése; süllyedés vagy CRP, vérkép, vizelet; gyanú esetén ANA</translation>
    </message>
    <message>
        <source>Examine the spine, standing and bending forward</source>
        <extracomment>ICD-10 M40 M41</extracomment>
        <translation>A gerinc vizsgálata állva és előrehajolva</translation>
    </message>
    <message>
        <source>Ask about neck and back pain and red flags; neurological examination</source>
        <extracomment>ICD-10 M43 M47 M48 M50 M51 M53 M54</extracomment>
        <translation>Nyak- és hátfájás, alarmtünetek kikérdezése; neurológiai vizsgálat</translation>
    </message>
    <message>
        <source>Ask about morning back stiffness; CRP</source>
        <extracomment>ICD-10 M45 M46</extracomment>
        <translation>Reggeli gerincmerevség kikérdezése; CRP</translation>
    </message>
    <message>
        <source>Fracture risk score; bone density scan if raised</source>
        <extracomment>ICD-10 M80 M81 M85</extracomment>
        <translation>Törési kockázat becslése; ha emelkedett, csontsűrűségmérés</translation>
    </message>
    <message>
        <source>Examine wounds over bone; CRP and X-ray</source>
        <extracomment>ICD-10 M86</extracomment>
        <translation>Csont feletti sebek vizsgálata; CRP és röntgen</translation>
    </message>
    <message>
        <source>Alkaline phosphatase</source>
        <extracomment>ICD-10 M88</extracomment>
        <translation>Alkalikus foszfatáz</translation>
    </message>
    <message>
        <source>Urinalysis, urine albumin-creatinine ratio, eGFR, blood pressure</source>
        <extracomment>ICD-10 N03 N04 N05 N08</extracomment>
        <translation>Vizeletvizsgálat, albumin-kreatinin hányados, eGFR, vérnyomás</translation>
    </message>
    <message>
        <source>Urinalysis and eGFR; kidney ultrasound if abnormal</source>
        <extracomment>ICD-10 N13 N15 N20 N28</extracomment>
        <translation>Vizeletvizsgálat és eGFR; eltérés esetén veseultrahang</translation>
    </message>
    <message>
        <source>eGFR and urine albumin-creatinine ratio</source>
        <extracomment>ICD-10 N18 N19</extracomment>
        <translation>eGFR és vizelet albumin-kreatinin hányados</translation>
    </message>
    <message>
        <source>eGFR, calcium, phosphate and parathyroid hormone</source>
        <extracomment>ICD-10 N25</extracomment>
        <translation>eGFR, kalcium, foszfát és parathormon</translation>
    </message>
    <message>
        <source>Ask about urinary symptoms and leakage; urinalysis</source>
        <extracomment>ICD-10 N30 N31 N32 N35 N39</extracomment>
        <translation>Vizelési panaszok és vizeletvesztés kikérdezése; vizeletvizsgálat</translation>
    </message>
    <message>
        <source>Urinary symptom score; urinalysis and prostate examination</source>
        <extracomment>ICD-10 N40 N41 N42</extracomment>
        <translation>Vizelési tüneti pontszám; vizelet- és prosztatavizsgálat</translation>
    </message>
    <message>
        <source>Ask about erections; blood pressure, HbA1c, lipids</source>
        <extracomment>ICD-10 N52</extracomment>
        <translation>Merevedés kikérdezése; vérnyomás, HbA1c, lipidek</translation>
    </message>
    <message>
        <source>Ask about breast symptoms; examine if present</source>
        <extracomment>ICD-10 N60</extracomment>
        <translation>Emlőpanaszok kikérdezése; ha fennállnak, vizsgálat</translation>
    </message>
    <message>
        <source>Ask about pelvic pressure and leakage; pelvic examination</source>
        <extracomment>ICD-10 N81</extracomment>
        <translation>Kismedencei nyomásérzés és vizeletvesztés kikérdezése; nőgyógyászati vizsgálat</translation>
    </message>
    <message>
        <source>Ask about menopausal symptoms and any bleeding</source>
        <extracomment>ICD-10 N95</extracomment>
        <translation>Változókori tünetek és bármilyen vérzés kikérdezése</translation>
    </message>
    <message>
        <source>Cycle and fertility history</source>
        <extracomment>ICD-10 N97</extracomment>
        <translation>Ciklus- és termékenységi anamnézis</translation>
    </message>
</context>
<context>
    <name>ModelFacts</name>
    <message>
        <source>The probability of a first diagnosis of heart failure, arrhythmia, valve or peripheral vascular disease within a year. It does not cover heart attack or stroke.</source>
        <translation>A szívelégtelenség, ritmuszavar, billentyű- vagy perifériás érbetegség első diagnózisának valószínűsége egy éven belül. A szívinfarktusra és a stroke-ra nem terjed ki.</translation>
    </message>
    <message>
        <source>To help a clinician choose whom to assess further. It gives no diagnosis, order or treatment.</source>
        <translation>Segít az orvosnak kiválasztani, kit vizsgáljon tovább. Nem ad diagnózist, utasítást vagy kezelést.</translation>
    </message>
    <message>
        <source>Medical Expenditure Panel Survey (MEPS) 2002-2023, Agency for Healthcare Research and Quality: people of all ages who live at home in the United States, most followed for two calendar years.</source>
        <translation>Medical Expenditure Panel Survey (MEPS) 2002-2023, Agency for Healthcare Research and Quality: az Egyesült Államokban otthonukban élő, bármely korú személyek, többségüket két naptári éven át követték.</translation>
    </message>
    <message>
        <source>A first entry of I05-I09, I11, I13, I26-I28, I34-I39, I42-I45, I47-I50, I70, I71, I73, I77 or K55, or the ICD-9 codes for them, in the next year.</source>
        <translation>Az I05-I09, I11, I13, I26-I28, I34-I39, I42-I45, I47-I50, I70, I71, I73, I77 vagy K55 (vagy a megfelelő BNO-9-kód) első bejegyzése a következő évben.</translation>
    </message>
    <message>
        <source>Age, sex, the diagnoses of the last twelve months with their visits and care settings, and chronic diseases and past strokes from any time. No race, measurement, test result or treatment.</source>
        <translation>Életkor, nem, az elmúlt tizenkét hónap diagnózisai a vizitekkel és az ellátási formával, valamint a krónikus betegségek és a korábbi stroke-ok időkorlát nélkül. Etnikumot, mérést, leletet és kezelést nem használ.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a GCN on the weighted patient network.</source>
        <translation>Additív alap az életkorból, a nemből, az ellátás igénybevételéből és az ismert kockázati tényezőkből, amelyek csak növelhetik a kockázatot, kiegészítve a többi diagnózisból számolt korlátos maradéktaggal. Olyan CLDD-hálóktól tanul, amelyeket erre és sok rokon végpontra tanítottak. A maradéktag gráfhálója: GCN a súlyozott beteghálózaton.</translation>
    </message>
    <message>
        <source>Not done. It has not been tested on a clinic&apos;s records or in a trial.</source>
        <translation>Nem történt. Sem rendelői kartonokon, sem klinikai vizsgálatban nem próbálták ki.</translation>
    </message>
    <message>
        <source>Intercept and slope were refitted on out-of-fold predictions; the figures are from before that refit. The 95% interval shows how uncertain the fitted effects are. It does not cover differences between this cohort and yours.</source>
        <translation>A tengelymetszetet és a meredekséget a kihagyott részeken kapott becslésekre illesztették újra; a mutatók ez előttiek. A 95%-os intervallum az illesztett hatások bizonytalanságát mutatja. Nem fedi le e kohorsz és az Ön betegei közötti különbségeket.</translation>
    </message>
    <message>
        <source>It knows only what was coded. A disease that was not recorded counts as absent.</source>
        <translation>Csak azt ismeri, amit kódoltak. A nem rögzített betegséget nem létezőnek veszi.</translation>
    </message>
    <message>
        <source>Drivers are associations in the cohort, not causes. Treating one need not change the risk by that much.</source>
        <translation>A tényezők a kohorszban megfigyelt együttjárások, nem okok. Kezelésük nem feltétlenül változtat ennyit a kockázaton.</translation>
    </message>
    <message>
        <source>The cohort&apos;s conditions were reported by households, about four a year, as three-character codes (ICD-9 until 2015). Clinic records are longer and more exact.</source>
        <translation>A kohorsz betegségeit a háztartások jelentették, évente körülbelül négyet, háromjegyű kódként (2015-ig BNO-9). A rendelői kartonok hosszabbak és pontosabbak.</translation>
    </message>
    <message>
        <source>A hospital stay in the cohort lists only its reasons. A discharge list also holds background conditions, which then count as having needed hospital care and can raise a risk too far.</source>
        <translation>A kohorszban a kórházi kezelésnél csak annak okai szerepelnek. A zárójelentés a kísérőbetegségeket is felsorolja, amelyek így kórházi ellátást igénylőnek számítanak, és túlzottan megemelhetik a kockázatot.</translation>
    </message>
    <message>
        <source>Smoking, kidney disease and obesity are recorded too rarely, and rare codes are masked. I64, I67 and I69 never occur, and borrow from related codes.</source>
        <translation>A dohányzást, a vesebetegséget és az elhízást túl ritkán rögzítették, a ritka kódokat pedig elfedték. Az I64, az I67 és az I69 sosem fordul elő, ezek rokon kódokra támaszkodnak.</translation>
    </message>
    <message>
        <source>Stroke and TIA cannot be told apart in the cohort, and a stroke that killed quickly may be missing.</source>
        <translation>A kohorszban a stroke és a TIA nem különíthető el, és a gyorsan halálhoz vezető stroke hiányozhat.</translation>
    </message>
    <message>
        <source>A &quot;new&quot; diagnosis may be an old disease that was not reported the year before, and coding changed from year to year.</source>
        <translation>Az „új” diagnózis régi betegség is lehet, amelyet az előző évben nem jelentettek, és a kódolás évről évre változott.</translation>
    </message>
    <message>
        <source>The cohort has no one in a nursing home, records no age above 85, and was not weighted to the population.</source>
        <translation>A kohorszban nincs ápolási otthonban élő, 85 év feletti életkort nem rögzít, és nincs a népességre súlyozva.</translation>
    </message>
    <message>
        <source>%1-fold cross-validation by patient, on %2 cases with %3 events.</source>
        <translation>Betegenkénti keresztvalidálás %1 részre osztva, %2 eseten, %3 eseménnyel.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Mindenki</translation>
    </message>
    <message>
        <source>AUC at the same age and sex</source>
        <translation>AUC azonos kor és nem mellett</translation>
    </message>
    <message>
        <source>Observed / expected</source>
        <translation>Megfigyelt / várt</translation>
    </message>
    <message>
        <source>Calibration slope</source>
        <translation>Kalibrációs meredekség</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Nők</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Férfiak</translation>
    </message>
    <message>
        <source>18 to 54</source>
        <translation>18–54</translation>
    </message>
    <message>
        <source>55 to 74</source>
        <translation>55–74</translation>
    </message>
    <message>
        <source>75 and over</source>
        <translation>75-től</translation>
    </message>
    <message>
        <source>AUC with a GAT on the weighted patient network instead</source>
        <translation>AUC, ha helyette GAT fut a súlyozott beteghálózaton</translation>
    </message>
    <message>
        <source>A ranking of the diseases that patients like this usually also have, and that are not coded.</source>
        <translation>Azoknak a nem kódolt betegségeknek a rangsora, amelyek hasonló betegeknél általában szintén fennállnak.</translation>
    </message>
    <message>
        <source>To suggest diseases worth checking for. It gives no diagnosis, order or treatment.</source>
        <translation>Kivizsgálásra érdemes betegségeket vet fel. Nem ad diagnózist, utasítást vagy kezelést.</translation>
    </message>
    <message>
        <source>National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention: adult hospital stays with up to 15 ICD-9-CM codes each.</source>
        <translation>National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention: felnőttek kórházi kezelései, egyenként legfeljebb 15 ICD-9-CM-kóddal.</translation>
    </message>
    <message>
        <source>Diseases that were hidden at random from a record.</source>
        <translation>A kartonról véletlenszerűen elrejtett betegségek.</translation>
    </message>
    <message>
        <source>Age, sex, the diagnoses of the last twelve months, and chronic diseases from any time. No race.</source>
        <translation>Életkor, nem, az elmúlt tizenkét hónap diagnózisai és a krónikus betegségek időkorlát nélkül. Etnikumot nem használ.</translation>
    </message>
    <message>
        <source>CLDD: two layers of one hop on the patient-disease graph. The disease side is frozen after training, so that it can score a new patient and holds no training patient.</source>
        <translation>CLDD: két, egyenként egylépéses réteg a beteg–betegség gráfon. A betegségoldal a tanítás után rögzül, így a modell új beteget is értékelhet, és nem tartalmaz a tanításhoz használt beteget.</translation>
    </message>
    <message>
        <source>Trained on this cohort alone, it ranked the diseases of people living at home worse than their age and sex did.</source>
        <translation>Csak ezen a kohorszon tanítva rosszabbul rangsorolta az otthonukban élők betegségeit, mint a koruk és a nemük.</translation>
    </message>
    <message>
        <source>CLDD: three layers of three hops on the patient-disease graph. The disease side is frozen after training, so that it can score a new patient and holds no training patient.</source>
        <translation>CLDD: három, egyenként háromlépéses réteg a beteg–betegség gráfon. A betegségoldal a tanítás után rögzül, így a modell új beteget is értékelhet, és nem tartalmaz a tanításhoz használt beteget.</translation>
    </message>
    <message>
        <source>Not calibrated, so it gives ranks and no probabilities.</source>
        <translation>Nincs kalibrálva, ezért rangsort ad, nem valószínűséget.</translation>
    </message>
    <message>
        <source>A low rank does not rule a disease out.</source>
        <translation>A hátsó helyezés nem zárja ki a betegséget.</translation>
    </message>
    <message>
        <source>The cohort is of hospital patients, who are sicker than a practice&apos;s, and acute illnesses rank high in it.</source>
        <translation>A kohorsz kórházi betegekből áll, akik betegebbek egy praxis betegeinél, és az akut betegségek előkelő helyen állnak benne.</translation>
    </message>
    <message>
        <source>Its codes were translated from ICD-9, so distinctions that exist only in ICD-10 were not learned.</source>
        <translation>Kódjait a BNO-9-ből alakították át, ezért a csak a BNO-10-ben létező megkülönböztetéseket a modell nem tanulta meg.</translation>
    </message>
    <message>
        <source>Trained on %1 records, and measured on %2 others with about a fifth of their diseases hidden.</source>
        <translation>%1 kartonon tanítva, és %2 másikon mérve, amelyeken a betegségek mintegy ötödét elrejtették.</translation>
    </message>
    <message>
        <source>Recall@20</source>
        <translation>Recall@20</translation>
    </message>
    <message>
        <source>NDCG@20</source>
        <translation>NDCG@20</translation>
    </message>
    <message>
        <source>For each chronic disease, the probability that it is first diagnosed within a year.</source>
        <translation>Minden krónikus betegségre annak valószínűsége, hogy egy éven belül először diagnosztizálják.</translation>
    </message>
    <message>
        <source>An ICD-10 category that the patient lacked and that is coded in the next year.</source>
        <translation>Olyan BNO-10-kategória, amely a betegnél nem szerepelt, és a következő évben kódolják.</translation>
    </message>
    <message>
        <source>One slope, and an intercept for each disease, were refitted on out-of-fold predictions in the cohort&apos;s latest ICD revision; the figures are from before that refit.</source>
        <translation>Egy meredekséget és betegségenként egy tengelymetszetet illesztettek újra a kihagyott részeken kapott becslésekre, a kohorsz legújabb BNO-revíziójában; a mutatók ez előttiek.</translation>
    </message>
    <message>
        <source>Trained on %1 patient-years. Measured by %2-fold cross-validation by patient, on the %3 in the latest ICD revision and %4 diseases.</source>
        <translation>%1 betegéven tanítva. Mérés betegenkénti keresztvalidálással, %2 részre osztva, a legújabb BNO-revízió %3 betegévén és %4 betegségen.</translation>
    </message>
    <message>
        <source>Under 18</source>
        <translation>18 év alatti</translation>
    </message>
    <message>
        <source>Mean AUC</source>
        <translation>Átlagos AUC</translation>
    </message>
    <message>
        <source>Mean AUC at the same age and sex</source>
        <translation>Átlagos AUC azonos kor és nem mellett</translation>
    </message>
    <message>
        <source>The probability of a first diagnosis of chronic lung disease, asthma included, within a year.</source>
        <translation>A krónikus tüdőbetegség (az asztmát is beleértve) első diagnózisának valószínűsége egy éven belül.</translation>
    </message>
    <message>
        <source>A first entry of J41-J47 or J60-J67 (ICD-9 491-496, 500-505) in the next year.</source>
        <translation>A J41-J47 vagy J60-J67 (BNO-9: 491-496, 500-505) első bejegyzése a következő évben.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a GAT on the weighted patient network.</source>
        <translation>Additív alap az életkorból, a nemből, az ellátás igénybevételéből és az ismert kockázati tényezőkből, amelyek csak növelhetik a kockázatot, kiegészítve a többi diagnózisból számolt korlátos maradéktaggal. Olyan CLDD-hálóktól tanul, amelyeket erre és sok rokon végpontra tanítottak. A maradéktag gráfhálója: GAT a súlyozott beteghálózaton.</translation>
    </message>
    <message>
        <source>AUC with a GCN on the weighted patient network instead</source>
        <translation>AUC, ha helyette GCN fut a súlyozott beteghálózaton</translation>
    </message>
    <message>
        <source>If a stroke happened, the probability of dying in hospital.</source>
        <translation>A kórházi halálozás valószínűsége, ha stroke következne be.</translation>
    </message>
    <message>
        <source>To give context to the stroke risk. It is not for decisions about a patient with a stroke.</source>
        <translation>Segít értelmezni a stroke-kockázatot. Stroke-os beteggel kapcsolatos döntésre nem használható.</translation>
    </message>
    <message>
        <source>Adult hospital stays of the National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention, on which it is calibrated and measured; and of Diabetes 130-US Hospitals 1999-2008 (Clore, Cios, DeShazo and Strack; UCI Machine Learning Repository, CC BY 4.0).</source>
        <translation>Felnőttek kórházi kezelései két forrásból: National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention, ezen történt a kalibrálás és a mérés; valamint Diabetes 130-US Hospitals 1999-2008 (Clore, Cios, DeShazo és Strack; UCI Machine Learning Repository, CC BY 4.0).</translation>
    </message>
    <message>
        <source>Death during a hospital stay with I60, I61, I63 or I64, or the ICD-9 codes for them.</source>
        <translation>Halálozás I60, I61, I63 vagy I64 (vagy a megfelelő BNO-9-kód) melletti kórházi kezelés során.</translation>
    </message>
    <message>
        <source>Age, sex and chronic conditions. No stroke, its aftermath or end-of-life code, and no race.</source>
        <translation>Életkor, nem és krónikus betegségek. A stroke, a következményei és az életvégi ellátás kódjait, valamint az etnikumot nem használja.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is the smaller PATCHY-SAN GCNN on the graph of chronic conditions.</source>
        <translation>Additív alap az életkorból, a nemből, az ellátás igénybevételéből és az ismert kockázati tényezőkből, amelyek csak növelhetik a kockázatot, kiegészítve a többi diagnózisból számolt korlátos maradéktaggal. Olyan CLDD-hálóktól tanul, amelyeket erre és sok rokon végpontra tanítottak. A maradéktag gráfhálója: a kisebb PATCHY-SAN GCNN a krónikus betegségek gráfján.</translation>
    </message>
    <message>
        <source>It does not know the type or severity of the stroke, which matter most.</source>
        <translation>Nem ismeri a stroke típusát és súlyosságát, pedig ezek számítanak a legtöbbet.</translation>
    </message>
    <message>
        <source>Mild conditions are coded less often in stays that end in death, so they can look protective here. They are not.</source>
        <translation>Az enyhe betegségeket ritkábban kódolják a halállal végződő kezeléseknél, ezért itt védő hatásúnak tűnhetnek. Nem azok.</translation>
    </message>
    <message>
        <source>The share of stroke patients who die in hospital varies about twofold between hospital systems. Read the figure as higher or lower than typical, not as an exact level.</source>
        <translation>A kórházban elhunyt stroke-betegek aránya kórházi rendszerenként mintegy kétszeres eltérést mutat. A számot a szokásosnál magasabbként vagy alacsonyabbként értelmezze, ne pontos értékként.</translation>
    </message>
    <message>
        <source>The conditions were coded during the stay, not before it, and stroke care has changed since 2010.</source>
        <translation>A betegségeket a kórházi kezelés alatt kódolták, nem előtte, és a stroke-ellátás 2010 óta megváltozott.</translation>
    </message>
    <message>
        <source>The probability of a stroke or TIA that needs emergency or hospital care within a year.</source>
        <translation>A sürgősségi vagy kórházi ellátást igénylő stroke vagy TIA valószínűsége egy éven belül.</translation>
    </message>
    <message>
        <source>An emergency or inpatient entry of I60-I64 or G45 (ICD-9 430-432, 434-436) in the next year.</source>
        <translation>Sürgősségi vagy fekvőbeteg-bejegyzés I60-I64 vagy G45 kóddal (BNO-9: 430-432, 434-436) a következő évben.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a PATCHY-SAN GCNN on the visit graph.</source>
        <translation>Additív alap az életkorból, a nemből, az ellátás igénybevételéből és az ismert kockázati tényezőkből, amelyek csak növelhetik a kockázatot, kiegészítve a többi diagnózisból számolt korlátos maradéktaggal. Olyan CLDD-hálóktól tanul, amelyeket erre és sok rokon végpontra tanítottak. A maradéktag gráfhálója: PATCHY-SAN GCNN a vizitgráfon.</translation>
    </message>
    <message>
        <source>Blood pressure and treatment, anticoagulation included, are unknown to it.</source>
        <translation>Nem ismeri a vérnyomást és a kezelést, így az antikoagulálást sem.</translation>
    </message>
    <message>
        <source>In the first 90 days after a stroke or TIA the risk is higher than its estimate.</source>
        <translation>A stroke vagy TIA utáni első 90 napban a kockázat magasabb a becsültnél.</translation>
    </message>
</context>
<context>
    <name>StoreMessages</name>
    <message>
        <source>There is no workspace at this location.</source>
        <translation>Ezen a helyen nincs munkaterület.</translation>
    </message>
    <message>
        <source>A file of this name already exists. Choose another name.</source>
        <translation>Már van ilyen nevű fájl. Válasszon másik nevet.</translation>
    </message>
    <message>
        <source>This file is not a Prodrome workspace.</source>
        <translation>Ez a fájl nem Prodrome-munkaterület.</translation>
    </message>
    <message>
        <source>This workspace was saved by a newer version of Prodrome. Update Prodrome to open it.</source>
        <translation>Ezt a munkaterületet a Prodrome újabb verziója mentette. A megnyitásához frissítse a programot.</translation>
    </message>
    <message>
        <source>This workspace is open in another window or program. Close it there first.</source>
        <translation>Ez a munkaterület másik ablakban vagy programban van megnyitva. Előbb zárja be ott.</translation>
    </message>
    <message>
        <source>Part of this workspace is damaged and cannot be read. Restore a backup.</source>
        <translation>A munkaterület egy része sérült, nem olvasható. Állítson vissza egy biztonsági mentést.</translation>
    </message>
    <message>
        <source>The disk is full. Everything saved before is safe. Free some space and try again.</source>
        <translation>A lemez megtelt. A korábban mentett adatok biztonságban vannak. Szabadítson fel helyet, és próbálja újra.</translation>
    </message>
    <message>
        <source>The file cannot be read or written. Check its folder, its permissions and the free space.</source>
        <translation>A fájl nem olvasható vagy nem írható. Ellenőrizze a mappát, a jogosultságokat és a szabad helyet.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs and try again.</source>
        <translation>Nincs elég memória. Zárjon be más programokat, és próbálja újra.</translation>
    </message>
    <message>
        <source>The workspace is locked.</source>
        <translation>A munkaterület zárolva van.</translation>
    </message>
    <message>
        <source>This passphrase or recovery key does not open the workspace.</source>
        <translation>Ez a jelmondat vagy helyreállítási kulcs nem nyitja a munkaterületet.</translation>
    </message>
    <message>
        <source>A passphrase needs at least %1 characters.</source>
        <translation>A jelmondat legalább %1 karakter legyen.</translation>
    </message>
    <message>
        <source>This patient is no longer in the workspace.</source>
        <translation>Ez a beteg már nincs a munkaterületen.</translation>
    </message>
    <message>
        <source>The result belongs to another patient and was not saved.</source>
        <translation>Az eredmény másik beteghez tartozik, ezért nem lett mentve.</translation>
    </message>
    <message>
        <source>The record is inconsistent and was not saved.</source>
        <translation>A karton ellentmondásos, ezért nem lett mentve.</translation>
    </message>
    <message>
        <source>This would overwrite the open workspace. Choose another name.</source>
        <translation>Ez felülírná a megnyitott munkaterületet. Válasszon másik nevet.</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>A művelet megszakítva.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Chart of the table beside it</source>
        <translation>A mellette lévő táblázat diagramja</translation>
    </message>
    <message>
        <source>This patient</source>
        <translation>Ez a beteg</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Szokásos</translation>
    </message>
    <message>
        <source>Stroke risk after each visit</source>
        <translation>Stroke-kockázat az egyes vizitek után</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (hiányos)</translation>
    </message>
    <message>
        <source>Incomplete: %1 of the record&apos;s %2 entries could not be used, so risks may be higher than shown.</source>
        <translation>Hiányos: a karton %2 bejegyzéséből %1 nem volt felhasználható, ezért a kockázatok a jelzettnél magasabbak lehetnek.</translation>
    </message>
    <message>
        <source>Entries read by the models: %1 of %2. They read the twelve months up to the screening date, and chronic diseases and past strokes from any time.</source>
        <translation>A modellek által olvasott bejegyzések: %1 / %2. A szűrés napjáig tartó tizenkét hónapot olvassák, a krónikus betegségeket és a korábbi stroke-okat pedig időkorlát nélkül.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, vele együtt: %2</translation>
    </message>
    <message>
        <source>No single diagnosis raises it.</source>
        <translation>Önmagában egyik diagnózis sem növeli.</translation>
    </message>
    <message>
        <source>Among %1 people with %2, %3 were diagnosed with it within a year (%4 the average).</source>
        <translation>%2 mellett (%1 fő) %3 kapta meg ezt a diagnózist egy éven belül (az átlaghoz képest %4).</translation>
    </message>
    <message>
        <source>Among %1 hospital patients with %2, %3 also had it (%4 the average).</source>
        <translation>%2 mellett (%1 kórházi beteg) %3 ebben is szenvedett (az átlaghoz képest %4).</translation>
    </message>
    <message>
        <source>This translation is model-written, and no clinician has reviewed it. Some disease titles stay in English.</source>
        <translation>Ezt a fordítást MI-modell készítette, orvos nem ellenőrizte. Egyes betegségnevek angolul maradnak.</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Nő</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Férfi</translation>
    </message>
    <message>
        <source>Sex unknown</source>
        <translation>Neme ismeretlen</translation>
    </message>
    <message>
        <source>Problem list</source>
        <translation>Problémalista</translation>
    </message>
    <message>
        <source>Home visit</source>
        <translation>Otthoni vizit</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Rendelői vizit</translation>
    </message>
    <message>
        <source>Outpatient clinic</source>
        <translation>Szakrendelés</translation>
    </message>
    <message>
        <source>Emergency care</source>
        <translation>Sürgősségi ellátás</translation>
    </message>
    <message>
        <source>Hospital stay</source>
        <translation>Kórházi kezelés</translation>
    </message>
    <message>
        <source>Affirmed</source>
        <translation>Igazolt</translation>
    </message>
    <message>
        <source>Only suspected</source>
        <translation>Csak gyanú</translation>
    </message>
    <message>
        <source>Refuted</source>
        <translation>Kizárt</translation>
    </message>
    <message>
        <source>Family history</source>
        <translation>Családi anamnézis</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Tévesen rögzítve</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Ismétlődés</translation>
    </message>
    <message>
        <source>Not a diagnosis</source>
        <translation>Nem diagnózis</translation>
    </message>
    <message>
        <source>Excluded by the clinician</source>
        <translation>Az orvos kihagyta</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>Fertőzés</translation>
    </message>
    <message>
        <source>Neoplasm</source>
        <translation>Daganat</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Vér</translation>
    </message>
    <message>
        <source>Endocrine</source>
        <translation>Endokrin</translation>
    </message>
    <message>
        <source>Mental health</source>
        <translation>Mentális</translation>
    </message>
    <message>
        <source>Nervous system</source>
        <translation>Idegrendszer</translation>
    </message>
    <message>
        <source>Eye and ear</source>
        <translation>Szem és fül</translation>
    </message>
    <message>
        <source>Circulatory</source>
        <translation>Keringés</translation>
    </message>
    <message>
        <source>Respiratory</source>
        <translation>Légzés</translation>
    </message>
    <message>
        <source>Digestive</source>
        <translation>Emésztés</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Bőr</translation>
    </message>
    <message>
        <source>Musculoskeletal</source>
        <translation>Mozgásszervi</translation>
    </message>
    <message>
        <source>Genitourinary</source>
        <translation>Urogenitális</translation>
    </message>
    <message>
        <source>Pregnancy</source>
        <translation>Várandósság</translation>
    </message>
    <message>
        <source>Perinatal</source>
        <translation>Perinatális</translation>
    </message>
    <message>
        <source>Congenital</source>
        <translation>Veleszületett</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Tünet</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Sérülés</translation>
    </message>
    <message>
        <source>Health status</source>
        <translation>Egészségi állapot</translation>
    </message>
    <message>
        <source>Will check</source>
        <translation>Kivizsgálom</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Már ismert</translation>
    </message>
    <message>
        <source>Not relevant</source>
        <translation>Nem releváns</translation>
    </message>
    <message>
        <source>No result: the record does not give the patient&apos;s sex.</source>
        <translation>Nincs eredmény: a kartonon nem szerepel a beteg neme.</translation>
    </message>
    <message>
        <source>No result: the record gives no birth date or age.</source>
        <translation>Nincs eredmény: a kartonon nincs születési dátum vagy életkor.</translation>
    </message>
    <message>
        <source>No result: the patient is outside the ages that this model covers.</source>
        <translation>Nincs eredmény: a beteg életkora kívül esik a modell tartományán.</translation>
    </message>
    <message>
        <source>No result: the patient had died by this date.</source>
        <translation>Nincs eredmény: a beteg ezen a napon már nem élt.</translation>
    </message>
    <message>
        <source>No result: the record has no usable diagnosis up to this date.</source>
        <translation>Nincs eredmény: a kartonon eddig a napig nincs felhasználható diagnózis.</translation>
    </message>
    <message>
        <source>No result: most entries could not be used. They need your review first.</source>
        <translation>Nincs eredmény: a legtöbb bejegyzés nem volt felhasználható. Előbb nézze át őket.</translation>
    </message>
    <message>
        <source>Not estimated: already diagnosed.</source>
        <translation>Nincs becslés: már diagnosztizálták.</translation>
    </message>
    <message>
        <source>No result: the model file is missing or failed its checks.</source>
        <translation>Nincs eredmény: a modellfájl hiányzik, vagy nem ment át az ellenőrzésen.</translation>
    </message>
    <message>
        <source>Stroke or TIA in the last 90 days: early risk is higher than this estimate.</source>
        <translation>Stroke vagy TIA az elmúlt 90 napban: a korai kockázat magasabb ennél a becslésnél.</translation>
    </message>
    <message>
        <source>The patient is older than the training data records, and was scored at its oldest age.</source>
        <translation>A beteg idősebb a tanítóadatokban rögzített legmagasabb életkornál, ezért a számítás azzal az életkorral készült.</translation>
    </message>
    <message>
        <source>This record has more diagnoses than 99% of the training records, so the figures are less certain.</source>
        <translation>Ezen a kartonon több diagnózis van, mint a tanítókartonok 99%-án, ezért a számok bizonytalanabbak.</translation>
    </message>
    <message>
        <source>Many of these diagnoses were rare or absent in training. The models borrow from related ones.</source>
        <translation>E diagnózisok közül sok ritka volt vagy hiányzott a tanítás során. A modellek rokon diagnózisokra támaszkodnak.</translation>
    </message>
    <message>
        <source>No entry is from the twelve months before the screening date, so the record may be out of date.</source>
        <translation>A szűrés napját megelőző tizenkét hónapból nincs bejegyzés, ezért a karton elavult lehet.</translation>
    </message>
    <message>
        <source>Entries dated after the screening date were left out.</source>
        <translation>A szűrés napja utáni bejegyzések kimaradtak.</translation>
    </message>
    <message>
        <source>The source holds only part of the record.</source>
        <translation>A forrás a kartonnak csak egy részét tartalmazza.</translation>
    </message>
    <message>
        <source>The patient died after the screening date.</source>
        <translation>A beteg a szűrés napja után elhunyt.</translation>
    </message>
    <message>
        <source>Heart failure</source>
        <translation>Szívelégtelenség</translation>
    </message>
    <message>
        <source>Hypertension</source>
        <translation>Hipertónia</translation>
    </message>
    <message>
        <source>Age 75 or more</source>
        <translation>Legalább 75 éves</translation>
    </message>
    <message>
        <source>Diabetes</source>
        <translation>Cukorbetegség</translation>
    </message>
    <message>
        <source>Stroke, TIA or embolism</source>
        <translation>Stroke, TIA vagy embólia</translation>
    </message>
    <message>
        <source>Vascular disease</source>
        <translation>Érbetegség</translation>
    </message>
    <message>
        <source>Age 65 to 74</source>
        <translation>65–74 éves</translation>
    </message>
    <message>
        <source>Female sex</source>
        <translation>Női nem</translation>
    </message>
    <message>
        <source>Stroke or TIA within a year</source>
        <translation>Stroke vagy TIA egy éven belül</translation>
    </message>
    <message>
        <source>Death in hospital, if a stroke happened</source>
        <translation>Kórházi halálozás, ha stroke következne be</translation>
    </message>
    <message>
        <source>Heart failure, arrhythmia, valve or peripheral vascular disease</source>
        <translation>Szívelégtelenség, ritmuszavar, billentyű- vagy perifériás érbetegség</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>Krónikus tüdőbetegség</translation>
    </message>
    <message>
        <source>May be diagnosed within a year</source>
        <translation>Lehetséges diagnózis egy éven belül</translation>
    </message>
    <message>
        <source>May be present but not coded</source>
        <translation>Fennállhat, de nincs kódolva</translation>
    </message>
    <message>
        <source>A stroke or TIA that needs emergency or hospital care.</source>
        <translation>Sürgősségi vagy kórházi ellátást igénylő stroke vagy TIA.</translation>
    </message>
    <message>
        <source>Counts only people who are admitted with a stroke. It is not the chance of dying within a year.</source>
        <translation>Csak a stroke miatt kórházba felvettekre vonatkozik. Nem az egy éven belüli halálozás valószínűsége.</translation>
    </message>
    <message>
        <source>First diagnosis within a year. Heart attack and stroke are not included.</source>
        <translation>Első diagnózis egy éven belül. A szívinfarktus és a stroke nem tartozik ide.</translation>
    </message>
    <message>
        <source>First diagnosis within a year.</source>
        <translation>Első diagnózis egy éven belül.</translation>
    </message>
    <message>
        <source>The chance of a first diagnosis within a year, beside the typical one for this age and sex.</source>
        <translation>Az egy éven belüli első diagnózis valószínűsége, mellette az ebben a korban és nemben szokásos érték.</translation>
    </message>
    <message>
        <source>Diseases that hospital patients like this one often also have. A rank, not a probability.</source>
        <translation>Hasonló kórházi betegeknél gyakori társbetegségek. Rangsor, nem valószínűség.</translation>
    </message>
    <message>
        <source>Screening support for clinicians, from coded history. It gives no diagnosis, order or treatment, and is not for acute symptoms.</source>
        <translation>Szűréstámogatás orvosoknak, a kódolt kórelőzmény alapján. Nem ad diagnózist, utasítást vagy kezelést, és akut tünetek esetén nem használható.</translation>
    </message>
    <message>
        <source>Blood pressure and treatment are unknown to the model.</source>
        <translation>A modell nem ismeri a vérnyomást és a kezelést.</translation>
    </message>
    <message>
        <source>Of 1,000 people with a record like this, the large dots have a stroke or TIA.</source>
        <translation>1000 hasonló kórelőzményű emberből a nagy pontok jelölik azokat, akiknek stroke-juk vagy TIA-juk lesz.</translation>
    </message>
    <message>
        <source>A disease that is ranked low or not listed is not ruled out.</source>
        <translation>A hátrébb sorolt vagy nem szereplő betegség nincs kizárva.</translation>
    </message>
    <message>
        <source>An effect of 2× means that the result is twice what it would be without that diagnosis or visit. It shows association, not cause.</source>
        <translation>A 2× hatás azt jelenti, hogy az eredmény kétszer akkora, mint az adott diagnózis vagy vizit nélkül lenne. Együttjárást jelez, nem okot.</translation>
    </message>
    <message>
        <source>Diagnoses are joined when they were coded at one visit; a thicker line means more such visits. Symptom, injury and status codes are not drawn.</source>
        <translation>Az egy viziten kódolt diagnózisokat vonal köti össze; a vastagabb vonal több ilyen vizitet jelent. A tünet-, sérülés- és állapotkódok nem szerepelnek az ábrán.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2–%3)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kód</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnózis</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Darab</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Legutóbb</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Ok</translation>
    </message>
    <message>
        <source>Over a year old, and not chronic</source>
        <translation>Egy évnél régebbi, és nem krónikus</translation>
    </message>
    <message>
        <source>After the screening date</source>
        <translation>A szűrés napja utáni</translation>
    </message>
    <message>
        <source>No recognised ICD code</source>
        <translation>Nincs felismert BNO-kód</translation>
    </message>
    <message>
        <source>Diagnoses behind the result</source>
        <translation>Az eredmény mögötti diagnózisok</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Hatás</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Vizitek</translation>
    </message>
    <message>
        <source>Last coded</source>
        <translation>Utolsó kódolás</translation>
    </message>
    <message>
        <source>Visits behind the result</source>
        <translation>Az eredmény mögötti vizitek</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Vizit</translation>
    </message>
    <message>
        <source>Coded</source>
        <translation>Kódolva</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Tétel</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Find a disease, a code or a body system</source>
        <translation>Betegség, kód vagy szervrendszer keresése</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>S&amp;zín</translation>
    </message>
    <message>
        <source>Mar&amp;k this patient&apos;s diseases</source>
        <translation>A beteg betegségeinek je&amp;lölése</translation>
    </message>
    <message>
        <source>&amp;Compare with the nearest</source>
        <translation>Össze&amp;hasonlítás a szomszédaival</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Betegség</translation>
    </message>
    <message>
        <source>This patient&apos;s codes that are not on the map: %1.</source>
        <translation>A beteg térképen nem szereplő kódjai: %1.</translation>
    </message>
    <message>
        <source>Nothing is suggested.</source>
        <translation>Nincs felvetés.</translation>
    </message>
    <message>
        <source>Choose a disease to see its nearest ones.</source>
        <translation>Válasszon egy betegséget a legközelebbi szomszédai megtekintéséhez.</translation>
    </message>
    <message>
        <source>Nearest diseases</source>
        <translation>Legközelebbi betegségek</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Hasonlóság</translation>
    </message>
    <message>
        <source>In 1,000</source>
        <translation>1000-ből</translation>
    </message>
    <message>
        <source>× typical</source>
        <translation>× szokásos</translation>
    </message>
    <message>
        <source>Links through similar patients</source>
        <translation>Kapcsolatok hasonló betegeken át</translation>
    </message>
    <message>
        <source>Suggested disease</source>
        <translation>Felvetett betegség</translation>
    </message>
    <message>
        <source>Shared diagnosis</source>
        <translation>Közös diagnózis</translation>
    </message>
    <message>
        <source>Similar patients</source>
        <translation>Hasonló betegek</translation>
    </message>
    <message>
        <source>Diagnosed in a year</source>
        <translation>Diagnózis egy éven belül</translation>
    </message>
    <message>
        <source>Also had it</source>
        <translation>Náluk is fennállt</translation>
    </message>
    <message>
        <source>× average</source>
        <translation>× átlag</translation>
    </message>
    <message>
        <source>Stroke risk after it</source>
        <translation>Stroke-kockázat utána</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>nincs eredmény</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>Diagnózisok</translation>
    </message>
    <message>
        <source>Body system</source>
        <translation>Szervrendszer</translation>
    </message>
    <message>
        <source>Comorbidities</source>
        <translation>Társbetegségek</translation>
    </message>
    <message>
        <source>Number of diseases</source>
        <translation>Betegségek száma</translation>
    </message>
    <message>
        <source>Main body system</source>
        <translation>Fő szervrendszer</translation>
    </message>
    <message>
        <source>No single one</source>
        <translation>Egyik sem dominál</translation>
    </message>
    <message>
        <source>Comorbidities, each in at least %1 training patients</source>
        <translation>Társbetegségek, egyenként a tanítóhalmaz legalább %1 betegénél</translation>
    </message>
    <message>
        <source>First coded</source>
        <translation>Első kódolás</translation>
    </message>
    <message>
        <source>Times coded</source>
        <translation>Kódolások</translation>
    </message>
    <message>
        <source>Coded together</source>
        <translation>Együtt kódolva</translation>
    </message>
    <message>
        <source>Coded with</source>
        <translation>Ezzel együtt</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nem használt</translation>
    </message>
    <message>
        <source>Read by the models</source>
        <translation>A modellek olvasták</translation>
    </message>
    <message>
        <source>Not stated.</source>
        <translation>Nincs megadva.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Kimenet</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Cél</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Figyelmeztetések</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Tanítóadatok</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Végpont</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Bemenetek</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Módszer</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validálás</translation>
    </message>
    <message>
        <source>External validation</source>
        <translation>Külső validálás</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrálás</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Verzió</translation>
    </message>
    <message>
        <source>Measured results</source>
        <translation>Mért eredmények</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mutató</translation>
    </message>
    <message>
        <source>Result (95% interval)</source>
        <translation>Eredmény (95%-os intervallum)</translation>
    </message>
    <message>
        <source>Age and sex alone</source>
        <translation>Csak kor és nem</translation>
    </message>
    <message>
        <source>Without the graph</source>
        <translation>Gráf nélkül</translation>
    </message>
    <message>
        <source>Results by sex and age</source>
        <translation>Eredmények nem és kor szerint</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Csoport</translation>
    </message>
    <message>
        <source>dd-MMM-yyyy</source>
        <extracomment>A date format. It must spell the month (MMM).</extracomment>
        <translation>yyyy. MMM dd.</translation>
    </message>
    <message>
        <source>MMM-yyyy</source>
        <extracomment>A date format. It must spell the month (MMM).</extracomment>
        <translation>yyyy. MMM</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>dátum nélkül</translation>
    </message>
    <message>
        <source>%1 in 1,000</source>
        <translation>1000-ből %1</translation>
    </message>
    <message>
        <source>Unidentified patient</source>
        <translation>Azonosítatlan beteg</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Beteg: %1</translation>
    </message>
    <message>
        <source>Birth date unknown</source>
        <translation>Születési dátum ismeretlen</translation>
    </message>
    <message>
        <source>No identifier</source>
        <translation>Nincs azonosító</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>Azonosító: %1</translation>
    </message>
    <message>
        <source>ID %1 (%2)</source>
        <translation>Azonosító: %1 (%2)</translation>
    </message>
    <message>
        <source>Born %1 (age %2)</source>
        <translation>Szül.: %1 (%2 éves)</translation>
    </message>
    <message>
        <source>Born %1</source>
        <translation>Szül.: %1</translation>
    </message>
    <message>
        <source>Stated age %1</source>
        <translation>Megadott életkor: %1</translation>
    </message>
    <message>
        <source>Last entry %1</source>
        <translation>Utolsó bejegyzés: %1</translation>
    </message>
    <message>
        <source>No dated entry</source>
        <translation>Nincs keltezett bejegyzés</translation>
    </message>
    <message>
        <source>Died %1</source>
        <translation>Elhunyt: %1</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>Elhunyt</translation>
    </message>
    <message>
        <source>CHA₂DS₂-VASc %1  ·  CHA₂DS₂-VA %2</source>
        <translation>CHA₂DS₂-VASc %1  ·  CHA₂DS₂-VA %2</translation>
    </message>
    <message>
        <source>95% interval: %1 at both ends</source>
        <translation>95%-os intervallum: mindkét végén %1</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation>95%-os intervallum: %1–%2</translation>
    </message>
    <message>
        <source>Typical for this age and sex: %1</source>
        <translation>Ebben a korban és nemben szokásos: %1</translation>
    </message>
    <message>
        <source>Newly coded</source>
        <translation>Újonnan kódolt</translation>
    </message>
    <message>
        <source>Only the %1 main links of %2 are drawn.</source>
        <translation>%2 kapcsolatból csak a legfontosabb %1 látható.</translation>
    </message>
    <message>
        <source>Load SNOMED CT &amp;map...</source>
        <translation>&amp;SNOMED CT-megfeleltetés betöltése...</translation>
    </message>
    <message>
        <source>Load a SNOMED CT to ICD-10 map</source>
        <translation>SNOMED CT–BNO-10 megfeleltetés betöltése</translation>
    </message>
    <message>
        <source>Reading the SNOMED CT map…</source>
        <translation>A SNOMED CT-megfeleltetés olvasása…</translation>
    </message>
    <message>
        <source>The SNOMED CT map could not be loaded.</source>
        <translation>A SNOMED CT-megfeleltetést nem sikerült betölteni.</translation>
    </message>
    <message>
        <source>The SNOMED CT map is loaded. It applies to records that you open from now on.</source>
        <translation>A SNOMED CT-megfeleltetés betöltve. A mostantól megnyitott kartonokra érvényes.</translation>
    </message>
    <message>
        <source>The SNOMED CT map could not be removed.</source>
        <translation>A SNOMED CT-megfeleltetést nem sikerült eltávolítani.</translation>
    </message>
    <message>
        <source>&amp;Unload SNOMED CT map (concepts: %1)</source>
        <translation>SNOMED &amp;CT-megfeleltetés eltávolítása (%1 fogalom)</translation>
    </message>
    <message>
        <source>&amp;Unload SNOMED CT map</source>
        <translation>SNOMED &amp;CT-megfeleltetés eltávolítása</translation>
    </message>
    <message>
        <source>Search for a diagnosis</source>
        <translation>Diagnózis keresése</translation>
    </message>
    <message>
        <source>A name or an ICD code, such as atrial fib or I48</source>
        <translation>BNO-kód vagy angol név, például I48 vagy atrial fib</translation>
    </message>
    <message>
        <source>Matching diagnoses</source>
        <translation>Talált diagnózisok</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revízió</translation>
    </message>
    <message>
        <source>No diagnosis matches. Try fewer or shorter words.</source>
        <translation>Nincs ilyen diagnózis. Próbálja kevesebb vagy rövidebb szóval.</translation>
    </message>
    <message>
        <source>Date of the diagnosis</source>
        <translation>A diagnózis dátuma</translation>
    </message>
    <message>
        <source>With no date, it is taken as part of the problem list.</source>
        <translation>Dátum nélkül a problémalista részének számít.</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Dátum</translation>
    </message>
    <message>
        <source>How the list is read</source>
        <translation>A lista értelmezése</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Beillesztve</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Értelmezés</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Nem használt: %1</translation>
    </message>
    <message>
        <source>Not understood: added for you to check</source>
        <translation>Nem értelmezhető: ellenőrzésre felvéve</translation>
    </message>
    <message>
        <source>Add a diagnosis</source>
        <translation>Diagnózis hozzáadása</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hozzáadás</translation>
    </message>
    <message>
        <source>Add and &amp;continue</source>
        <translation>&amp;Hozzáadás és folytatás</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hozzáadva: %1</translation>
    </message>
    <message>
        <source>Correct a diagnosis</source>
        <translation>Diagnózis javítása</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>E kód használata</translation>
    </message>
    <message>
        <source>Entries that will change: %1</source>
        <translation>Módosuló bejegyzések: %1</translation>
    </message>
    <message>
        <source>Paste a list of diagnoses</source>
        <translation>Diagnózislista beillesztése</translation>
    </message>
    <message>
        <source>&amp;Add all</source>
        <translation>&amp;Az összes hozzáadása</translation>
    </message>
    <message>
        <source>ICD codes or names, one a line. Several codes may share a line.</source>
        <translation>BNO-kódok vagy angol nevek, soronként egy. Egy sorban több kód is állhat.</translation>
    </message>
    <message>
        <source>The list is longer than %1 characters. Open it as a file instead.</source>
        <translation>A lista hosszabb %1 karakternél. Nyissa meg inkább fájlként.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Használt</translation>
    </message>
    <message>
        <source>Mapped from text</source>
        <translation>Szövegből kódolva</translation>
    </message>
    <message>
        <source>Mapped from SNOMED</source>
        <translation>SNOMED-ből kódolva</translation>
    </message>
    <message>
        <source>Added by clinician</source>
        <translation>Orvos vette fel</translation>
    </message>
    <message>
        <source>Coded by clinician</source>
        <translation>Orvos kódolta</translation>
    </message>
    <message>
        <source>To confirm: %1</source>
        <translation>Megerősítendő: %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Felhasználás</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dátum</translation>
    </message>
    <message>
        <source>The record&apos;s wording</source>
        <translation>A karton szövege</translation>
    </message>
    <message>
        <source>Recorded code</source>
        <translation>Rögzített kód</translation>
    </message>
    <message>
        <source>Source of the code</source>
        <translation>A kód forrása</translation>
    </message>
    <message>
        <source>A month or a year alone will do.</source>
        <translation>A hónap vagy az év is elég.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Értelmezés: %1</translation>
    </message>
    <message>
        <source>Write a date such as 14 Jul 1995, Jul 1995 or 1995.</source>
        <translation>Így írja a dátumot: 1995. júl. 14., 1995. júl. vagy 1995.</translation>
    </message>
    <message>
        <source>%1 or %2? Write the month by name.</source>
        <translation>%1 vagy %2? Írja ki a hónap nevét.</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 jövőbeli dátum.</translation>
    </message>
    <message>
        <source>%1 is before the patient&apos;s birth.</source>
        <translation>%1 korábbi a beteg születésénél.</translation>
    </message>
    <message>
        <source>Remembered answers</source>
        <translation>Megjegyzett válaszok</translation>
    </message>
    <message>
        <source>For&amp;get answers about tables</source>
        <translation>&amp;Táblázatokra adott válaszok törlése</translation>
    </message>
    <message>
        <source>Forget and ask a&amp;gain</source>
        <translation>Törlés és új &amp;kérdés</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Elrejtés</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>Kihagyás</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Betegazonosító</translation>
    </message>
    <message>
        <source>Diagnosis code</source>
        <translation>Diagnóziskód</translation>
    </message>
    <message>
        <source>Diagnosis in words</source>
        <translation>Diagnózis szövege</translation>
    </message>
    <message>
        <source>Date of diagnosis</source>
        <translation>Diagnózis dátuma</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Nem</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Születési dátum</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Vezetéknév</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Utónév</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Teljes név</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Kor</translation>
    </message>
    <message>
        <source>Code system</source>
        <translation>Kódrendszer</translation>
    </message>
    <message>
        <source>Certainty or status</source>
        <translation>Bizonyosság vagy állapot</translation>
    </message>
    <message>
        <source>Visit ID</source>
        <translation>Vizitazonosító</translation>
    </message>
    <message>
        <source>End of visit</source>
        <translation>A vizit vége</translation>
    </message>
    <message>
        <source>Care setting</source>
        <translation>Ellátási forma</translation>
    </message>
    <message>
        <source>Issuer of the ID</source>
        <translation>Az azonosító kiadója</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>Születési év</translation>
    </message>
    <message>
        <source>Month of birth</source>
        <translation>Születési hónap</translation>
    </message>
    <message>
        <source>Day of birth</source>
        <translation>Születés napja</translation>
    </message>
    <message>
        <source>Year of that age</source>
        <translation>Az életkor megadásának éve</translation>
    </message>
    <message>
        <source>Date of death</source>
        <translation>Halál dátuma</translation>
    </message>
    <message>
        <source>Has died</source>
        <translation>Elhunyt-e</translation>
    </message>
    <message>
        <source>Discharge status</source>
        <translation>Elbocsátás módja</translation>
    </message>
    <message>
        <source>Observed from</source>
        <translation>Megfigyelés kezdete</translation>
    </message>
    <message>
        <source>Observed until</source>
        <translation>Megfigyelés vége</translation>
    </message>
    <message>
        <source>Left the practice</source>
        <translation>Kilépett a praxisból</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>A táblázat első sorai</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1. oszlop</translation>
    </message>
    <message>
        <source>The codes were saved as numbers, which drops leading zeros. &quot;%1&quot; could be:</source>
        <translation>A kódokat számként mentették, így a kezdő nullák elvesznek. „%1” jelentése lehet:</translation>
    </message>
    <message>
        <source>No column is read as the diagnosis.</source>
        <translation>Egyik oszlop sincs diagnózisként megjelölve.</translation>
    </message>
    <message>
        <source>No column names the patient. Go on only if the whole table is about one person.</source>
        <translation>Egyik oszlop sem azonosítja a beteget. Csak akkor folytassa, ha az egész táblázat egy személyről szól.</translation>
    </message>
    <message>
        <source>No column is read as the date of the diagnosis.</source>
        <translation>Egyik oszlop sincs a diagnózis dátumaként megjelölve.</translation>
    </message>
    <message>
        <source>The columns were read as you chose for an earlier table with the same header.</source>
        <translation>Az oszlopok értelmezése azt követi, amit egy korábbi, azonos fejlécű táblázatnál választott.</translation>
    </message>
    <message>
        <source>Codes that may have lost a zero were left for review, as you chose earlier.</source>
        <translation>Korábbi választása szerint ellenőrzésre várnak azok a kódok, amelyekből nulla hiányozhat.</translation>
    </message>
    <message>
        <source>Dates were read day first, as you chose earlier.</source>
        <translation>Korábbi választása szerint a dátumokban a nap áll elöl.</translation>
    </message>
    <message>
        <source>Dates were read month first, as you chose earlier.</source>
        <translation>Korábbi választása szerint a dátumokban a hónap áll elöl.</translation>
    </message>
    <message>
        <source>What does each column hold?</source>
        <translation>Mit tartalmaznak az oszlopok?</translation>
    </message>
    <message>
        <source>Does the day or the month come first?</source>
        <translation>A nap vagy a hónap áll elöl?</translation>
    </message>
    <message>
        <source>Have the codes lost leading zeros?</source>
        <translation>Elvesztek a kódok kezdő nullái?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importálás</translation>
    </message>
    <message>
        <source>The choices above the columns are guesses. Please check each.</source>
        <translation>Az oszlopok feletti beállítások csak feltevések. Ellenőrizze mindegyiket.</translation>
    </message>
    <message>
        <source>&amp;Leave this table out</source>
        <translation>&amp;A táblázat kihagyása</translation>
    </message>
    <message>
        <source>No date in the table settles it. Which date is &quot;%1&quot;?</source>
        <translation>A táblázat egyik dátuma sem dönti el. Melyik dátum ez: „%1”?</translation>
    </message>
    <message>
        <source>&amp;Day first: %1</source>
        <translation>&amp;Nap elöl: %1</translation>
    </message>
    <message>
        <source>&amp;Month first: %1</source>
        <translation>&amp;Hónap elöl: %1</translation>
    </message>
    <message>
        <source>&amp;Zeros may be lost: leave such codes for me to check</source>
        <translation>&amp;Hiányozhatnak nullák: az ilyen kódokat én ellenőrzöm</translation>
    </message>
    <message>
        <source>&amp;No zero was lost: read every code as it stands</source>
        <translation>&amp;Nem veszett el nulla: minden kód úgy értendő, ahogy áll</translation>
    </message>
    <message>
        <source>&amp;Remember this for tables with the same header</source>
        <translation>&amp;Megjegyzés az azonos fejlécű táblázatokhoz</translation>
    </message>
    <message>
        <source>Are these codes ICD-9 or ICD-10?</source>
        <translation>BNO-9- vagy BNO-10-kódok ezek?</translation>
    </message>
    <message>
        <source>Import again</source>
        <translation>Importálás újra</translation>
    </message>
    <message>
        <source>They exist in both revisions, and the records do not say which is meant. If you cancel, they stay unused, for you to check in the Record tab.</source>
        <translation>Mindkét revízióban léteznek, és a kartonokból nem derül ki, melyikről van szó. Ha megszakítja, felhasználatlanok maradnak, és a Karton lapon ellenőrizheti őket.</translation>
    </message>
    <message>
        <source>Meaning in ICD-9</source>
        <translation>Jelentése a BNO-9-ben</translation>
    </message>
    <message>
        <source>Meaning in ICD-10</source>
        <translation>Jelentése a BNO-10-ben</translation>
    </message>
    <message>
        <source>New patient</source>
        <translation>Új beteg</translation>
    </message>
    <message>
        <source>Continue to diagnoses</source>
        <translation>Tovább a diagnózisokhoz</translation>
    </message>
    <message>
        <source>Patient&apos;s details</source>
        <translation>A beteg adatai</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Nem kötelező</translation>
    </message>
    <message>
        <source>&amp;Family name</source>
        <translation>&amp;Vezetéknév</translation>
    </message>
    <message>
        <source>&amp;Given name</source>
        <translation>&amp;Utónév</translation>
    </message>
    <message>
        <source>&amp;Identifier</source>
        <translation>&amp;Azonosító</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Ismeretlen</translation>
    </message>
    <message>
        <source>&amp;Sex</source>
        <translation>&amp;Neme</translation>
    </message>
    <message>
        <source>Such as 14 Jul 1945. The year alone will do.</source>
        <translation>Például 1945. júl. 14. Az év is elég.</translation>
    </message>
    <message>
        <source>&amp;Birth date</source>
        <translation>&amp;Születési dátum</translation>
    </message>
    <message>
        <source>&amp;Add diagnosis...</source>
        <translation>&amp;Diagnózis hozzáadása...</translation>
    </message>
    <message>
        <source>Paste a &amp;list...</source>
        <translation>&amp;Lista beillesztése...</translation>
    </message>
    <message>
        <source>Name, &amp;sex and birth date...</source>
        <translation>&amp;Név, nem és születési dátum...</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Mégis</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Visszavonás: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Mégis: %1</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Karton</translation>
    </message>
    <message>
        <source>&amp;New patient...</source>
        <translation>Új &amp;beteg...</translation>
    </message>
    <message>
        <source>%1 (ICD-9)</source>
        <translation>%1 (BNO-9)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hozzáadása</translation>
    </message>
    <message>
        <source>Add a list</source>
        <translation>Lista hozzáadása</translation>
    </message>
    <message>
        <source>Exclude a diagnosis</source>
        <translation>Diagnózis kihagyása</translation>
    </message>
    <message>
        <source>Include a diagnosis again</source>
        <translation>Diagnózis visszavétele</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>Megjelölés átnézettként</translation>
    </message>
    <message>
        <source>Mark as not reviewed</source>
        <translation>Megjelölés át nem nézettként</translation>
    </message>
    <message>
        <source>Change the patient&apos;s details</source>
        <translation>A beteg adatainak módosítása</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Visszavonva: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Újra végrehajtva: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Kész: %1</translation>
    </message>
    <message>
        <source>The record gives neither the patient&apos;s sex nor a birth date. Results need both.</source>
        <translation>A kartonon sem a beteg neme, sem a születési dátuma nem szerepel. Az eredményhez mindkettő kell.</translation>
    </message>
    <message>
        <source>&amp;Enter details…</source>
        <translation>&amp;Adatok megadása…</translation>
    </message>
    <message>
        <source>I have &amp;reviewed these</source>
        <translation>Átnéztem &amp;ezeket</translation>
    </message>
    <message>
        <source>Add diagnosis…</source>
        <translation>Új diagnózis…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Lista beillesztése…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Mégis</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>Megjelenítendő bejegyzések</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Minden bejegyzés</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Ellenőrizendő</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>Megfeleltetett</translation>
    </message>
    <message>
        <source>Changed by clinician</source>
        <translation>Orvos módosította</translation>
    </message>
    <message>
        <source>Filter the entries</source>
        <translation>Keresés a bejegyzésekben</translation>
    </message>
    <message>
        <source>Wording, code or date</source>
        <translation>Szöveg, kód vagy dátum</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Lista</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>&amp;Keresés</translation>
    </message>
    <message>
        <source>Entries of the record</source>
        <translation>A karton bejegyzései</translation>
    </message>
    <message>
        <source>&amp;Correct…</source>
        <translation>&amp;Javítás…</translation>
    </message>
    <message>
        <source>The record has no entry yet. Add a diagnosis, or paste a list.</source>
        <translation>A kartonon még nincs bejegyzés. Adjon hozzá diagnózist, vagy illesszen be egy listát.</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Nincs ilyen bejegyzés.</translation>
    </message>
    <message>
        <source>Entries with no recognised ICD code: %1. There is no result until you have coded or reviewed them.</source>
        <translation>Felismert BNO-kód nélküli bejegyzések: %1. Amíg nem kódolja vagy nem nézi át őket, nincs eredmény.</translation>
    </message>
    <message>
        <source>Entries with no recognised ICD code: %1. Results are incomplete until each is coded or excluded.</source>
        <translation>Felismert BNO-kód nélküli bejegyzések: %1. Az eredmények hiányosak, amíg mindegyiket nem kódolja vagy ki nem hagyja.</translation>
    </message>
    <message>
        <source>Screening…</source>
        <translation>Szűrés…</translation>
    </message>
    <message>
        <source>Not screened. The list shows what the models would read.</source>
        <translation>Nem történt szűrés. A lista azt mutatja, mit olvasnának a modellek.</translation>
    </message>
    <message>
        <source>Record (details missing)</source>
        <translation>Karton (hiányzó adatok)</translation>
    </message>
    <message>
        <source>Record (%1 to check)</source>
        <translation>Karton (%1 ellenőrizendő)</translation>
    </message>
    <message>
        <source>Incl&amp;ude again</source>
        <translation>&amp;Visszavétel</translation>
    </message>
    <message>
        <source>Excl&amp;ude</source>
        <translation>Ki&amp;hagyás</translation>
    </message>
    <message>
        <source>Apply to the %1 entries li&amp;ke this</source>
        <translation>Alkalmazás %1 &amp;ugyanilyen bejegyzésre</translation>
    </message>
    <message>
        <source>Possible codes. Choose one only if it is right:</source>
        <translation>Lehetséges kódok. Csak akkor válasszon, ha helyes:</translation>
    </message>
    <message>
        <source>No code resembles this entry. Correct it to search for one, or exclude it.</source>
        <translation>Egyik kód sem hasonlít erre a bejegyzésre. A javításnál kereshet kódot, vagy kihagyhatja a bejegyzést.</translation>
    </message>
    <message>
        <source>Drivers: %1</source>
        <translation>Tényezők: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Main drivers</source>
        <translation>Fő tényezők</translation>
    </message>
    <message>
        <source>After visit %1 of %2: %3</source>
        <translation>%1/%2. vizit után: %3</translation>
    </message>
    <message>
        <source>How the picture grew</source>
        <translation>A kép alakulása</translation>
    </message>
    <message>
        <source>A ring marks what is new since the picture before.</source>
        <translation>Gyűrű jelöli, ami az előző kép óta új.</translation>
    </message>
    <message>
        <source>Stroke risk after each visit, in 1,000 within a year</source>
        <translation>Stroke-kockázat az egyes vizitek után, 1000-ből egy éven belül</translation>
    </message>
    <message>
        <source>Visits, latest first</source>
        <translation>Vizitek, a legutóbbival kezdve</translation>
    </message>
    <message>
        <source>Diagnoses in the graph</source>
        <translation>A gráf diagnózisai</translation>
    </message>
    <message>
        <source>What was not used</source>
        <translation>Fel nem használt adatok</translation>
    </message>
    <message>
        <source>Model facts: %1</source>
        <translation>Modelladatlap: %1</translation>
    </message>
    <message>
        <source>Your health check, in plain words</source>
        <translation>Az Ön állapotfelmérése, közérthetően</translation>
    </message>
    <message>
        <source>A computer program compared the diagnoses in your record with those of many other people. It helps your doctor decide what to look at. It does not diagnose anything, and cannot tell what will happen to you.</source>
        <translation>Egy számítógépes program összehasonlította az Ön kartonján lévő diagnózisokat sok más emberével. Ez segít orvosának eldönteni, mit érdemes megvizsgálni. A program nem állít fel diagnózist, és nem tudja megmondani, mi fog Önnel történni.</translation>
    </message>
    <message>
        <source>Your chance of a stroke in the next year</source>
        <translation>Mekkora az esélye a szélütésre (stroke) a következő egy évben?</translation>
    </message>
    <message>
        <source>You had a stroke or mini-stroke recently. In the first months your chance is higher than the number here.</source>
        <translation>Önnek nemrég szélütése vagy átmeneti agyi keringészavara volt. Az első hónapokban az esélye nagyobb az itt szereplő számnál.</translation>
    </message>
    <message>
        <source>The program could not work this out from your record. That does not mean that your chance is low.</source>
        <translation>A program ezt nem tudta kiszámítani az Ön kartonjából. Ez nem jelenti azt, hogy az esélye kicsi.</translation>
    </message>
    <message>
        <source>Among people with a record like yours, about %1 have a stroke or mini-stroke (TIA) within a year. The true number is probably between %2 and %3. Among all people of your age and sex it is about %4.</source>
        <translation>Az Önéhez hasonló kórelőzményű emberek közül körülbelül %1 kap szélütést vagy átmeneti agyi keringészavart (TIA) egy éven belül. A valódi szám valószínűleg %2 és %3 között van. Az Önnel azonos korú és nemű emberek körében ez körülbelül %4.</translation>
    </message>
    <message>
        <source>This result is incomplete: part of your record could not be read, so your chance may be higher.</source>
        <translation>Ez az eredmény hiányos: kartonjának egy részét nem sikerült beolvasni, ezért az esélye nagyobb is lehet.</translation>
    </message>
    <message>
        <source>The program does not know your blood pressure or your medicines. Both change your chance.</source>
        <translation>A program nem ismeri a vérnyomását és a gyógyszereit. Mindkettő befolyásolja az esélyét.</translation>
    </message>
    <message>
        <source>What your doctor plans to check</source>
        <translation>Amit orvosa meg szeretne vizsgálni</translation>
    </message>
    <message>
        <source>Being on this list does not mean that you have the condition.</source>
        <translation>Attól, hogy egy betegség szerepel a listán, még nem biztos, hogy Önnél fennáll.</translation>
    </message>
    <message>
        <source>When to get help at once</source>
        <translation>Mikor kérjen azonnal segítséget?</translation>
    </message>
    <message>
        <source>Whatever this page says, call the emergency number if your face droops, an arm or leg goes weak, or your speech or sight suddenly changes, even if it passes.</source>
        <translation>Bármi áll is ezen a lapon, hívja a segélyhívót, ha az arca félrehúzódik, a karja vagy a lába elgyengül, vagy a beszéde vagy a látása hirtelen megváltozik, akkor is, ha ez elmúlik.</translation>
    </message>
    <message>
        <source>The wording of this page is model-written.</source>
        <translation>E lap szövegét MI-modell írta.</translation>
    </message>
    <message>
        <source>Further rows, shown only in the window: %1</source>
        <translation>További sorok, csak a program ablakában: %1</translation>
    </message>
    <message>
        <source>Screened as of %1. Created %2, %3.</source>
        <translation>A szűrés napja: %1 – Készült: %2 %3</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1/%2. oldal</translation>
    </message>
    <message>
        <source>There is no patient to report on.</source>
        <translation>Nincs beteg, akiről jelentés készülhetne.</translation>
    </message>
    <message>
        <source>The report could not be printed.</source>
        <translation>A jelentést nem sikerült kinyomtatni.</translation>
    </message>
    <message>
        <source>This would overwrite a workspace or a backup. Choose another name.</source>
        <translation>Ez felülírna egy munkaterületet vagy biztonsági mentést. Válasszon másik nevet.</translation>
    </message>
    <message>
        <source>The report could not be saved as %1: %2</source>
        <translation>A jelentést nem sikerült %1 néven menteni: %2</translation>
    </message>
    <message>
        <source>Screening report</source>
        <translation>Szűrési jelentés</translation>
    </message>
    <message>
        <source>Screening report as of %1</source>
        <translation>Szűrési jelentés, %1</translation>
    </message>
    <message>
        <source>Main drivers: %1</source>
        <translation>Fő tényezők: %1</translation>
    </message>
    <message>
        <source>Usual first check (model-written)</source>
        <translation>Szokásos első vizsgálat (MI írta)</translation>
    </message>
    <message>
        <source>Clinician&apos;s marks and notes</source>
        <translation>Az orvos jelölései és megjegyzései</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Jelölés</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Megjegyzés</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nincs mentve</translation>
    </message>
    <message>
        <source>No entry.</source>
        <translation>Nincs bejegyzés.</translation>
    </message>
    <message>
        <source>Visit graph</source>
        <translation>Vizitgráf</translation>
    </message>
    <message>
        <source>Plus and minus zoom, and the arrow keys move. The tables hold the same facts.</source>
        <translation>A plusz és a mínusz nagyít és kicsinyít, a nyilak mozgatnak. A táblázatok ugyanezeket az adatokat tartalmazzák.</translation>
    </message>
    <message>
        <source>Chronic</source>
        <translation>Krónikus</translation>
    </message>
    <message>
        <source>First coded: %1</source>
        <translation>Első kódolás: %1</translation>
    </message>
    <message>
        <source>Times coded so far: %1</source>
        <translation>Eddigi kódolások: %1</translation>
    </message>
    <message>
        <source>Point at a code for all of its links; zoom in for titles.</source>
        <translation>Mutasson egy kódra a kapcsolataiért; nagyítson a nevekért.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Kicsinyítés</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Nagyítás</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Illesztés</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>A teljes térkép megjelenítése</translation>
    </message>
    <message>
        <source>Found: %1 of %2 on this map.</source>
        <translation>Találat ezen a térképen: %1 / %2.</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>A teljes gráf megjelenítése</translation>
    </message>
    <message>
        <source>&amp;Tables…</source>
        <translation>&amp;Táblázatok…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>S&amp;zünet</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lejátszás</translation>
    </message>
    <message>
        <source>Visit %1 of %2</source>
        <translation>%1/%2. vizit</translation>
    </message>
    <message>
        <source>Undated history</source>
        <translation>Dátum nélküli előzmények</translation>
    </message>
    <message>
        <source>Stroke risk after it: %1</source>
        <translation>Stroke-kockázat utána: %1</translation>
    </message>
    <message>
        <source>Coded at this visit</source>
        <translation>Ezen a viziten kódolva</translation>
    </message>
    <message>
        <source>new</source>
        <translation>új</translation>
    </message>
    <message>
        <source>There is no graph: no disease was coded up to the screening date. Symptom, injury and status codes are not drawn.</source>
        <translation>Nincs gráf: a szűrés napjáig nem kódoltak betegséget. A tünet-, sérülés- és állapotkódok nem szerepelnek az ábrán.</translation>
    </message>
    <message>
        <source>Up and down choose a suggestion. The table holds the same facts.</source>
        <translation>A fel és le nyíllal választhat felvetést. A táblázat ugyanezeket az adatokat tartalmazza.</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Diagnózisai</translation>
    </message>
    <message>
        <source>Similar patients who have it</source>
        <translation>Hasonló betegek ugyanezzel</translation>
    </message>
    <message>
        <source>Only nearness has a meaning: the axes, the gaps and the sizes of groups have none (t-SNE).</source>
        <translation>Csak a közelségnek van jelentése: a tengelyeknek, a hézagoknak és a csoportok méretének nincs (t-SNE).</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>Nincs adat</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Felvetés</translation>
    </message>
    <message>
        <source>Diagnosed</source>
        <translation>Diagnosztizált</translation>
    </message>
    <message>
        <source>Comorbidity rate</source>
        <translation>Komorbiditási arány</translation>
    </message>
    <message>
        <source>A given B</source>
        <translation>A, feltéve B</translation>
    </message>
    <message>
        <source>1 − correlation</source>
        <translation>1 − korreláció</translation>
    </message>
    <message>
        <source>Cosine distance</source>
        <translation>Koszinusztávolság</translation>
    </message>
    <message>
        <source>Hamming distance</source>
        <translation>Hamming-távolság</translation>
    </message>
    <message>
        <source>Likeness in the model</source>
        <translation>Hasonlóság a modellben</translation>
    </message>
    <message>
        <source>Discrepancy</source>
        <translation>Eltérés</translation>
    </message>
    <message>
        <source>Of the patients who have either disease, the share who have both.</source>
        <translation>Akiknél legalább az egyik betegség fennáll, azok mekkora részénél áll fenn mindkettő.</translation>
    </message>
    <message>
        <source>Of the patients who have disease B (the column), the share who also have disease A (the row).</source>
        <translation>Akiknél a B betegség (oszlop) fennáll, azok mekkora részénél áll fenn az A betegség (sor) is.</translation>
    </message>
    <message>
        <source>Below 1 the two diseases come together more often than by chance, and above 1 less often.</source>
        <translation>1 alatt a két betegség a véletlenül várhatónál gyakrabban jár együtt, 1 felett ritkábban.</translation>
    </message>
    <message>
        <source>It is 0 if the same patients have both diseases, and 1 if no patient has both.</source>
        <translation>Értéke 0, ha a két betegség ugyanazoknál a betegeknél áll fenn, és 1, ha senkinél sem áll fenn mindkettő.</translation>
    </message>
    <message>
        <source>The share of all patients who have one disease but not the other, which is small for any two rare ones.</source>
        <translation>Az összes beteg mekkora részénél áll fenn csak az egyik betegség; két ritka betegségnél ez mindig kicsi.</translation>
    </message>
    <message>
        <source>How alike the model finds the two diseases, from −1 to 1: the Pearson correlation of their CLDD embeddings.</source>
        <translation>Mennyire tartja hasonlónak a modell a két betegséget, −1-től 1-ig: CLDD-beágyazásaik Pearson-korrelációja.</translation>
    </message>
    <message>
        <source>The gap between how often two diseases come together (comorbidity rate) and how alike the model finds them.</source>
        <translation>A különbség aközött, hogy két betegség milyen gyakran jár együtt (komorbiditási arány), és hogy a modell mennyire tartja őket hasonlónak.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Model: %1, version %2.</source>
        <translation>Modell: %1, verzió: %2.</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>Időpont: %1</translation>
    </message>
    <message>
        <source>As of each record&apos;s end.</source>
        <translation>A kartonok utolsó napjára.</translation>
    </message>
    <message>
        <source>Map of diseases</source>
        <translation>Betegségtérkép</translation>
    </message>
    <message>
        <source>Diseases that the model finds alike lie close together, and larger dots are commoner.</source>
        <translation>A modell szerint hasonló betegségek közel vannak egymáshoz; a nagyobb pont gyakoribb betegséget jelöl.</translation>
    </message>
    <message>
        <source>Association is not cause.</source>
        <translation>Az együttjárás nem ok-okozati kapcsolat.</translation>
    </message>
    <message>
        <source>Map of patients</source>
        <translation>Betegtérkép</translation>
    </message>
    <message>
        <source>Shown: a random sample of %1 from %2 patients.</source>
        <translation>Látható: %1 fős véletlen minta %2 betegből.</translation>
    </message>
    <message>
        <source>Shown: %1 of %2 patients.</source>
        <translation>Látható: %1 / %2 beteg.</translation>
    </message>
    <message>
        <source>Left out, because this model gives them no result: %1.</source>
        <translation>Kimaradt, mert ez a modell nem ad rájuk eredményt: %1.</translation>
    </message>
    <message>
        <source>Left out, with no Elixhauser disease or no result in screening: %1.</source>
        <translation>Kimaradt, mert nincs Elixhauser-betegsége vagy szűrési eredménye: %1.</translation>
    </message>
    <message>
        <source>Patients whom the model finds alike in diagnoses, age and sex lie close together.</source>
        <translation>A modell által a diagnózisok, a kor és a nem alapján hasonlónak tartott betegek közel vannak egymáshoz.</translation>
    </message>
    <message>
        <source>Patients who share Elixhauser diseases with the same people lie close together.</source>
        <translation>Közel vannak egymáshoz azok a betegek, akiknek ugyanazokkal az emberekkel van közös Elixhauser-betegségük.</translation>
    </message>
    <message>
        <source>A label names a disease that most patients around it have.</source>
        <translation>A felirat olyan betegséget nevez meg, amely a körülötte lévő betegek többségénél fennáll.</translation>
    </message>
    <message>
        <source>Association is not cause: age, and the way diseases are coded, also bring them together.</source>
        <translation>Az együttjárás nem ok-okozati kapcsolat: az életkor és a kódolás módja is összekapcsolhat betegségeket.</translation>
    </message>
    <message>
        <source>Counted in those of your patients who can be screened: %1 of %2.</source>
        <translation>Az Ön szűrhető betegei körében számolva: %1 / %2.</translation>
    </message>
    <message>
        <source>Counted in the %1 training patients of the coexisting model.</source>
        <translation>A társbetegségmodell tanítóhalmazának %1 betege körében számolva.</translation>
    </message>
    <message>
        <source>Not available is not zero: it would rest on a group of under %1 patients, or the model does not know the disease.</source>
        <translation>A „Nincs adat” nem nullát jelent: az érték %1 betegnél kisebb csoporton alapulna, vagy a modell nem ismeri a betegséget.</translation>
    </message>
    <message>
        <source>%2 people: %1</source>
        <translation>%2 fő: %1</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 fő</translation>
    </message>
    <message>
        <source>None of this patient&apos;s diagnoses has a strong link to a suggestion.</source>
        <translation>A beteg egyik diagnózisa sem kapcsolódik erősen valamelyik felvetéshez.</translation>
    </message>
    <message>
        <source>The rate is how many were diagnosed with it within a year.</source>
        <translation>Az arány azt mutatja, hányan kapták meg a diagnózist egy éven belül.</translation>
    </message>
    <message>
        <source>The rate is how many also had it.</source>
        <translation>Az arány azt mutatja, hánynál állt fenn ez is.</translation>
    </message>
    <message>
        <source>The strongest paths from this patient&apos;s diagnoses, through the people in the training data who share them, to each suggestion. Point at a suggestion to follow it.</source>
        <translation>A legerősebb utak a beteg diagnózisaitól az egyes felvetésekig, a tanítóadatok azonos diagnózisú személyein át. Az út követéséhez mutasson egy felvetésre.</translation>
    </message>
    <message>
        <source>A suggestion with no line has no one strong link.</source>
        <translation>A vonal nélküli felvetésnek nincs egyetlen erős kapcsolata sem.</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Táblázat…</translation>
    </message>
    <message>
        <source>Suggested diseases</source>
        <translation>Felvetett betegségek</translation>
    </message>
    <message>
        <source>Measures the model in use on these patients, and changes nothing. Start here.</source>
        <translation>Leméri a használt modellt ezeken a betegeken, és semmit sem módosít. Kezdje ezzel.</translation>
    </message>
    <message>
        <source>This model gives ranks and no probabilities, so there is nothing to recalibrate. It can be fine-tuned.</source>
        <translation>Ez a modell rangsort ad, nem valószínűséget, így nincs mit újrakalibrálni. Finomhangolni lehet.</translation>
    </message>
    <message>
        <source>Moves the risks to the level seen in these patients. It needs the fewest events.</source>
        <translation>Az e betegeknél látott szinthez igazítja a kockázatokat. Ehhez kell a legkevesebb esemény.</translation>
    </message>
    <message>
        <source>Starts from the model in use, and adjusts what each diagnosis counts for.</source>
        <translation>A használt modellből indul ki, és módosítja az egyes diagnózisok súlyát.</translation>
    </message>
    <message>
        <source>Learns from these patients alone. It pays only with very many of them.</source>
        <translation>Csak ezekből a betegekből tanul. Csak nagyon sok beteggel éri meg.</translation>
    </message>
    <message>
        <source>Com&amp;plete up to</source>
        <translation>&amp;Teljes eddig:</translation>
    </message>
    <message>
        <source>&amp;Quick: fewer steps and fewer checks</source>
        <translation>&amp;Gyors: kevesebb lépés és ellenőrzés</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Fájlok…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Mappa…</translation>
    </message>
    <message>
        <source>The date of the export, for records that do not say until when they are complete. Without it, a patient who did not come back cannot be counted as well.</source>
        <translation>Az exportálás dátuma, ha a kartonokból nem derül ki, meddig teljesek. Enélkül a vissza nem térő beteg nem számítható eseménymentesnek.</translation>
    </message>
    <message>
        <source>The date up to which the records are complete</source>
        <translation>A dátum, ameddig a kartonok teljesek</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Feladat</translation>
    </message>
    <message>
        <source>Va&amp;lidate</source>
        <translation>V&amp;alidálás</translation>
    </message>
    <message>
        <source>&amp;Recalibrate</source>
        <translation>Új&amp;rakalibrálás</translation>
    </message>
    <message>
        <source>Fi&amp;ne-tune</source>
        <translation>Finom&amp;hangolás</translation>
    </message>
    <message>
        <source>&amp;Train afresh</source>
        <translation>Tanítás &amp;elölről</translation>
    </message>
    <message>
        <source>In the workspace (%1)</source>
        <translation>A munkaterületen (%1)</translation>
    </message>
    <message>
        <source>Opened, and not in a workspace (%1)</source>
        <translation>Megnyitva, munkaterületen kívül (%1)</translation>
    </message>
    <message>
        <source>In files (%1)</source>
        <translation>Fájlokban (%1)</translation>
    </message>
    <message>
        <source>1,000 dots, of which %1 are marked</source>
        <translation>1000 pont, ebből %1 jelölt</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>hiányos</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Részletek…</translation>
    </message>
    <message>
        <source>Details: %1</source>
        <translation>Részletek: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Áttekintés</translation>
    </message>
    <message>
        <source>No result: screening failed</source>
        <translation>Nincs eredmény: a szűrés nem sikerült</translation>
    </message>
    <message>
        <source>Not screened as of today</source>
        <translation>A mai napra nem készült szűrés</translation>
    </message>
    <message>
        <source>The record says that this patient has died.</source>
        <translation>A karton szerint a beteg elhunyt.</translation>
    </message>
    <message>
        <source>This record lies in the future. Its dates were probably shifted to protect the patient&apos;s identity.</source>
        <translation>Ez a karton jövőbeli. A dátumait valószínűleg eltolták, hogy védjék a beteg személyazonosságát.</translation>
    </message>
    <message>
        <source>&amp;Screen as of the record&apos;s end, %1</source>
        <translation>Szűrés &amp;a karton utolsó napjára: %1</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>Jelölés</translation>
    </message>
    <message>
        <source>Note for the report</source>
        <translation>Megjegyzés a jelentéshez</translation>
    </message>
    <message>
        <source>Usual first check</source>
        <translation>Szokásos első vizsgálat</translation>
    </message>
    <message>
        <source>None listed.</source>
        <translation>Nincs megadva.</translation>
    </message>
    <message>
        <source>%1 (model-written)</source>
        <translation>%1 (MI írta)</translation>
    </message>
    <message>
        <source>No strong link.</source>
        <translation>Nincs erős kapcsolat.</translation>
    </message>
    <message>
        <source>Not only chronic</source>
        <translation>Nem csak krónikus</translation>
    </message>
    <message>
        <source>Also list acute diseases, and those that have no simple check.</source>
        <translation>Az akut és az egyszerűen nem vizsgálható betegségek is jelenjenek meg.</translation>
    </message>
    <message>
        <source>Not today&apos;s picture</source>
        <translation>Nem a mai állapot</translation>
    </message>
    <message>
        <source>Screen as of</source>
        <translation>Szűrés erre a napra</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Ma</translation>
    </message>
    <message>
        <source>Record&apos;s end</source>
        <translation>A karton vége</translation>
    </message>
    <message>
        <source>Another date</source>
        <translation>Más dátum</translation>
    </message>
    <message>
        <source>Screening date</source>
        <translation>A szűrés napja</translation>
    </message>
    <message>
        <source>&amp;As of</source>
        <translation>&amp;Időpont</translation>
    </message>
    <message>
        <source>Open records</source>
        <translation>Kartonok megnyitása</translation>
    </message>
    <message>
        <source>Open a folder of records</source>
        <translation>Kartonokat tartalmazó mappa megnyitása</translation>
    </message>
    <message>
        <source>Choose a folder for the reports</source>
        <translation>Mappa választása a jelentéseknek</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Mentés másként</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Nem történt nyomtatás.</translation>
    </message>
    <message>
        <source>What was used</source>
        <translation>Felhasznált adatok</translation>
    </message>
    <message>
        <source>Model facts</source>
        <translation>Modelladatlap</translation>
    </message>
    <message>
        <source>The records could not be opened.</source>
        <translation>A kartonokat nem sikerült megnyitni.</translation>
    </message>
    <message>
        <source>Views of the patient</source>
        <translation>A beteg nézetei</translation>
    </message>
    <message>
        <source>Choose a patient from the list, or type a name and press Enter.</source>
        <translation>Válasszon beteget a listából, vagy írjon be egy nevet, és nyomja meg az Entert.</translation>
    </message>
    <message>
        <source>Opening records</source>
        <translation>Kartonok megnyitása</translation>
    </message>
    <message>
        <source>Opening… %p%</source>
        <translation>Megnyitás… %p%</translation>
    </message>
    <message>
        <source>Recalibrated</source>
        <translation>Újrakalibrált</translation>
    </message>
    <message>
        <source>Fine-tuned</source>
        <translation>Finomhangolt</translation>
    </message>
    <message>
        <source>Trained afresh</source>
        <translation>Elölről tanított</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hozzáadott</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Indítás</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Use this one…</source>
        <translation>Használat…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Fájl hozzáadása…</translation>
    </message>
    <message>
        <source>Model studio</source>
        <translation>Modellműhely</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Eredmények</translation>
    </message>
    <message>
        <source>The worklist marks earlier results as not up to date until everyone is screened again.</source>
        <translation>A munkalista nem naprakészként jelöli a korábbi eredményeket, amíg mindenkit újra nem szűr.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Versions of this model</source>
        <translation>A modell verziói</translation>
    </message>
    <message>
        <source>Progress of this step</source>
        <translation>A lépés előrehaladása</translation>
    </message>
    <message>
        <source>Reading the patients</source>
        <translation>A betegek beolvasása</translation>
    </message>
    <message>
        <source>Add a model file</source>
        <translation>Modellfájl hozzáadása</translation>
    </message>
    <message>
        <source>Model files (*.safetensors)</source>
        <translation>Modellfájlok (*.safetensors)</translation>
    </message>
    <message>
        <source>The model was not added.</source>
        <translation>A modell nem lett hozzáadva.</translation>
    </message>
    <message>
        <source>Version %2 is now among the versions of &quot;%1&quot;. It is not in use until you choose it.</source>
        <translation>Új verzió (%2) került ehhez a modellhez: „%1”. Csak akkor kerül használatba, ha kiválasztja.</translation>
    </message>
    <message>
        <source>Bundled model</source>
        <translation>Beépített modell</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Használatban: %1</translation>
    </message>
    <message>
        <source>Patients whose edits, marks or notes are not saved: %1. To keep them, cancel and save them to a workspace.</source>
        <translation>Betegek mentetlen módosítással, jelöléssel vagy megjegyzéssel: %1. Ha meg akarja tartani ezeket, szakítsa meg a műveletet, és mentse őket munkaterületre.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Elvetés</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Téma</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>&amp;A rendszer szerint</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Világos</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sötét</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Nyelv</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>The language of the window and the report changes at the next start.</source>
        <translation>Az ablak és a jelentés nyelve a következő indításkor változik meg.</translation>
    </message>
    <message>
        <source>Model-written translation</source>
        <translation>MI-fordítás</translation>
    </message>
    <message>
        <source>About Prodrome</source>
        <translation>A Prodrome névjegye</translation>
    </message>
    <message>
        <source>It has not been clinically validated and has no regulatory approval. The usual first checks are model-written. It opens no network connection.</source>
        <translation>A programot klinikailag nem validálták, és nincs hatósági engedélye. A szokásos első vizsgálatokat MI-modell írta. A program nem nyit hálózati kapcsolatot.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Szabad szoftver a GNU General Public License 3. verziója szerint, garancia nélkül.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fájl</translation>
    </message>
    <message>
        <source>&amp;Open files...</source>
        <translation>Fájlok &amp;megnyitása...</translation>
    </message>
    <message>
        <source>Open &amp;folder...</source>
        <translation>Mappa m&amp;egnyitása...</translation>
    </message>
    <message>
        <source>&amp;Close records</source>
        <translation>Ka&amp;rtonok bezárása</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Kilépés</translation>
    </message>
    <message>
        <source>Pat&amp;ient</source>
        <translation>&amp;Beteg</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Keresés</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Köve&amp;tkező</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Előző</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Nézet</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>&amp;Model facts</source>
        <translation>&amp;Modelladatlap</translation>
    </message>
    <message>
        <source>&amp;About Prodrome</source>
        <translation>&amp;A Prodrome névjegye</translation>
    </message>
    <message>
        <source>invented demo patient</source>
        <translation>kitalált mintabeteg</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Beteg keresése</translation>
    </message>
    <message>
        <source>Name, ID or birth date</source>
        <translation>Név, azonosító, szül. dátum</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Betegek</translation>
    </message>
    <message>
        <source>Patients: %1</source>
        <translation>Betegek: %1</translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>Találat: %1 / %2</translation>
    </message>
    <message>
        <source>Import &amp;warnings (%1)</source>
        <translation>Imp&amp;ortálási üzenetek (%1)</translation>
    </message>
    <message>
        <source>Import warnings</source>
        <translation>Importálási üzenetek</translation>
    </message>
    <message>
        <source>File, row and cause</source>
        <translation>Fájl, sor és ok</translation>
    </message>
    <message>
        <source>Local model in use: %1</source>
        <translation>Helyi modell van használatban: %1</translation>
    </message>
    <message>
        <source>&amp;Export PDF...</source>
        <translation>&amp;PDF exportálása...</translation>
    </message>
    <message>
        <source>&amp;Print...</source>
        <translation>&amp;Nyomtatás...</translation>
    </message>
    <message>
        <source>Print pre&amp;view...</source>
        <translation>Ny&amp;omtatási kép...</translation>
    </message>
    <message>
        <source>&amp;Report set-up...</source>
        <translation>&amp;A jelentés beállításai...</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-fájlok (*.pdf)</translation>
    </message>
    <message>
        <source>The report was saved.</source>
        <translation>A jelentés mentve.</translation>
    </message>
    <message>
        <source>The report was not saved.</source>
        <translation>A jelentés nem lett mentve.</translation>
    </message>
    <message>
        <source>Report set-up</source>
        <translation>A jelentés beállításai</translation>
    </message>
    <message>
        <source>The clinic&apos;s name, then up to three lines of address</source>
        <translation>A rendelő neve, majd legfeljebb három sor cím</translation>
    </message>
    <message>
        <source>&amp;Letterhead</source>
        <translation>&amp;Fejléc</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papír</translation>
    </message>
    <message>
        <source>Add the &amp;detail pages</source>
        <translation>&amp;Részletező oldalak hozzáadása</translation>
    </message>
    <message>
        <source>Add a plain-language page &amp;for the patient</source>
        <translation>&amp;Közérthető oldal hozzáadása a betegnek</translation>
    </message>
    <message>
        <source>Stroke risk and the diseases most worth checking for, from a patient&apos;s coded history.</source>
        <translation>Stroke-kockázat és a leginkább kivizsgálásra érdemes betegségek a beteg kódolt kórelőzménye alapján.</translation>
    </message>
    <message>
        <source>Or drop files or a folder here. Nothing leaves this computer.</source>
        <translation>Vagy húzzon ide fájlokat vagy mappát. Semmi sem hagyja el ezt a számítógépet.</translation>
    </message>
    <message>
        <source>Try an invented patient</source>
        <translation>Próbálja ki egy kitalált beteggel</translation>
    </message>
    <message>
        <source>%1, age %2</source>
        <translation>%1, %2 éves</translation>
    </message>
    <message>
        <source>Visits: %1</source>
        <translation>Vizitek: %1</translation>
    </message>
    <message>
        <source>Workspace created</source>
        <translation>Munkaterület létrehozva</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Feloldva</translation>
    </message>
    <message>
        <source>Unlocked with the recovery key</source>
        <translation>Feloldva a helyreállítási kulccsal</translation>
    </message>
    <message>
        <source>Passphrase changed</source>
        <translation>Jelmondat módosítva</translation>
    </message>
    <message>
        <source>Recovery key replaced</source>
        <translation>Helyreállítási kulcs lecserélve</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Biztonsági mentés készült</translation>
    </message>
    <message>
        <source>Restored from a backup</source>
        <translation>Visszaállítva biztonsági mentésből</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importálva</translation>
    </message>
    <message>
        <source>Identity confirmed</source>
        <translation>Személyazonosság megerősítve</translation>
    </message>
    <message>
        <source>Viewed</source>
        <translation>Megtekintve</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Szerkesztve</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Megjelölve</translation>
    </message>
    <message>
        <source>Screened</source>
        <translation>Szűrve</translation>
    </message>
    <message>
        <source>Exported or printed</source>
        <translation>Exportálva vagy kinyomtatva</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Törölve</translation>
    </message>
    <message>
        <source>Checking the log&apos;s seals…</source>
        <translation>A napló pecsétjeinek ellenőrzése…</translation>
    </message>
    <message>
        <source>Only the open &amp;patient</source>
        <translation>&amp;Csak a megnyitott beteg</translation>
    </message>
    <message>
        <source>Every entry&apos;s seal is intact.</source>
        <translation>Minden bejegyzés pecsétje ép.</translation>
    </message>
    <message>
        <source>The log was altered at or just before entry %1.</source>
        <translation>A naplót ennél a bejegyzésnél vagy közvetlenül előtte megváltoztatták: %1.</translation>
    </message>
    <message>
        <source>The audit log could not be read.</source>
        <translation>Az auditnaplót nem sikerült beolvasni.</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Auditnapló</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Bejegyzés</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Időpont</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Fiók</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Művelet</translation>
    </message>
    <message>
        <source>Patient no.</source>
        <translation>Beteg sorszáma</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Beteg</translation>
    </message>
    <message>
        <source>No longer in the workspace</source>
        <translation>Már nincs a munkaterületen</translation>
    </message>
    <message>
        <source>&amp;Newer</source>
        <translation>Új&amp;abbak</translation>
    </message>
    <message>
        <source>&amp;Older</source>
        <translation>&amp;Régebbiek</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 és további %2</translation>
    </message>
    <message>
        <source>Since the screening of %1</source>
        <translation>Az előző szűrés (%1) óta</translation>
    </message>
    <message>
        <source>This patient has no earlier screening. Each result for today is kept from now on.</source>
        <translation>Ennek a betegnek nincs korábbi szűrése. Mostantól minden aznapra készült eredmény megmarad.</translation>
    </message>
    <message>
        <source>Screenings are kept once the patient is saved to a workspace.</source>
        <translation>A szűrések akkor maradnak meg, ha a beteget munkaterületre menti.</translation>
    </message>
    <message>
        <source>Past screenings</source>
        <translation>Korábbi szűrések</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Időpont</translation>
    </message>
    <message>
        <source>%1, in 1,000</source>
        <translation>%1, 1000-ből</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Változás</translation>
    </message>
    <message>
        <source>First screening</source>
        <translation>Első szűrés</translation>
    </message>
    <message>
        <source>Screening of %1</source>
        <translation>Szűrés: %1</translation>
    </message>
    <message>
        <source>Stroke or TIA</source>
        <translation>Stroke vagy TIA</translation>
    </message>
    <message>
        <source>Heart, vessels</source>
        <translation>Szív, erek</translation>
    </message>
    <message>
        <source>Lungs</source>
        <translation>Tüdő</translation>
    </message>
    <message>
        <source>diagnosed</source>
        <translation>diagnosztizált</translation>
    </message>
    <message>
        <source>The model version has changed, so results may differ although the patient does not.</source>
        <translation>A modell verziója megváltozott, ezért az eredmények akkor is eltérhetnek, ha a betegnél nincs változás.</translation>
    </message>
    <message>
        <source>New diagnoses: %1.</source>
        <translation>Új diagnózisok: %1.</translation>
    </message>
    <message>
        <source>No longer counted: %1.</source>
        <translation>Már nem számít: %1.</translation>
    </message>
    <message>
        <source>%1, in 1,000: %2 → %3.</source>
        <translation>%1, 1000-ből: %2 → %3.</translation>
    </message>
    <message>
        <source>Newly suggested: %1.</source>
        <translation>Új felvetés: %1.</translation>
    </message>
    <message>
        <source>Same ID, issuer unknown</source>
        <translation>Egyező azonosító, ismeretlen kiadó</translation>
    </message>
    <message>
        <source>Other birth date or sex</source>
        <translation>Eltérő születési dátum vagy nem</translation>
    </message>
    <message>
        <source>Several patients fit</source>
        <translation>Több betegre is illik</translation>
    </message>
    <message>
        <source>Whose records are these?</source>
        <translation>Kihez tartoznak ezek a kartonok?</translation>
    </message>
    <message>
        <source>Opened record</source>
        <translation>Megnyitott karton</translation>
    </message>
    <message>
        <source>Stored patient</source>
        <translation>Tárolt beteg</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Kétség</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Az Ön válasza</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Nincs mentés</translation>
    </message>
    <message>
        <source>These records were not saved, because only you can say whose they are. Joining adds the record&apos;s entries to the stored patient, who also takes its name, birth date and sex. It cannot be undone.</source>
        <translation>Ezek a kartonok nem lettek mentve, mert csak Ön tudja megmondani, kihez tartoznak. Egyesítéskor a karton bejegyzései a tárolt beteghez kerülnek, aki a kartonon szereplő nevet, születési dátumot és nemet is átveszi. Ez nem vonható vissza.</translation>
    </message>
    <message>
        <source>Join &amp;all whose birth date and sex fit (%1)</source>
        <translation>&amp;Egyesítés, ahol a születési dátum és a nem egyezik (%1)</translation>
    </message>
    <message>
        <source>Add all the &amp;rest as new patients</source>
        <translation>&amp;A többi felvétele új betegként</translation>
    </message>
    <message>
        <source>Sa&amp;me patient</source>
        <translation>&amp;Ugyanaz a beteg</translation>
    </message>
    <message>
        <source>&amp;New patient</source>
        <translation>Új &amp;beteg</translation>
    </message>
    <message>
        <source>&amp;Do not save</source>
        <translation>&amp;Nincs mentés</translation>
    </message>
    <message>
        <source>Same patient</source>
        <translation>Ugyanaz a beteg</translation>
    </message>
    <message>
        <source>&amp;Save as answered</source>
        <translation>&amp;Mentés a válaszok szerint</translation>
    </message>
    <message>
        <source>No report was made, because the audit log could not be written.</source>
        <translation>Nem készült jelentés, mert az auditnaplót nem sikerült írni.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Újrakezdés</translation>
    </message>
    <message>
        <source>The work could not be finished.</source>
        <translation>A műveletet nem sikerült befejezni.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Megszakítva.</translation>
    </message>
    <message>
        <source>The workspace could not be opened.</source>
        <translation>A munkaterületet nem sikerült megnyitni.</translation>
    </message>
    <message>
        <source>Unsaved edits, marks and notes were lost.</source>
        <translation>A mentetlen módosítások, jelölések és megjegyzések elvesztek.</translation>
    </message>
    <message>
        <source>Patients who are too damaged to be listed: %1</source>
        <translation>Sérült adataik miatt nem listázható betegek: %1</translation>
    </message>
    <message>
        <source>Some edits, marks or notes were not saved when the workspace was locked. To keep them, cancel, unlock it and save them.</source>
        <translation>A munkaterület zárolásakor néhány módosítás, jelölés vagy megjegyzés nem volt mentve. Ha meg akarja tartani ezeket, szakítsa meg a műveletet, oldja fel a zárolást, és mentse őket.</translation>
    </message>
    <message>
        <source>The patient could not be opened.</source>
        <translation>A beteget nem sikerült megnyitni.</translation>
    </message>
    <message>
        <source>Your change is not saved yet. Prodrome keeps it and will try again.</source>
        <translation>A módosítás még nincs mentve. A Prodrome megőrzi, és újra megpróbálja.</translation>
    </message>
    <message>
        <source>This screening was not saved.</source>
        <translation>Ez a szűrés nem lett mentve.</translation>
    </message>
    <message>
        <source>The patient was not deleted.</source>
        <translation>A beteg nem lett törölve.</translation>
    </message>
    <message>
        <source>Saving patients</source>
        <translation>Betegek mentése</translation>
    </message>
    <message>
        <source>New patients: %1. Updated: %2. Already there: %3. Not saved: %4.</source>
        <translation>Új beteg: %1. Frissítve: %2. Már megvolt: %3. Nincs mentve: %4.</translation>
    </message>
    <message>
        <source>Not every patient was saved.</source>
        <translation>Nem minden beteg lett mentve.</translation>
    </message>
    <message>
        <source>This key opens the workspace if the passphrase is forgotten. Anyone who has it and the file can read every patient, so keep it locked away. If both are lost, nobody can recover the data.</source>
        <translation>Ez a kulcs megnyitja a munkaterületet, ha a jelmondatot elfelejtik. Akinél a kulcs és a fájl is megvan, minden beteg adatát elolvashatja, ezért tartsa elzárva. Ha a kulcs és a jelmondat is elvész, az adatokat senki sem tudja helyreállítani.</translation>
    </message>
    <message>
        <source>Prodrome recovery key</source>
        <translation>Prodrome helyreállítási kulcs</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Munkaterület: %1</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Jelmondat</translation>
    </message>
    <message>
        <source>Use the recovery &amp;key instead</source>
        <translation>&amp;Inkább a helyreállítási kulccsal</translation>
    </message>
    <message>
        <source>&amp;New passphrase, %1 characters or more</source>
        <translation>Új jelmondat, le&amp;galább %1 karakter</translation>
    </message>
    <message>
        <source>The new passphrase &amp;again</source>
        <translation>&amp;Az új jelmondat még egyszer</translation>
    </message>
    <message>
        <source>&amp;Recovery key</source>
        <translation>&amp;Helyreállítási kulcs</translation>
    </message>
    <message>
        <source>The two new passphrases differ.</source>
        <translation>A két új jelmondat eltér.</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Helyreállítási kulcs</translation>
    </message>
    <message>
        <source>Print this key or write it down now</source>
        <translation>Most nyomtassa ki vagy írja le ezt a kulcsot</translation>
    </message>
    <message>
        <source>It will not be shown again.</source>
        <translation>Többé nem jelenik meg.</translation>
    </message>
    <message>
        <source>&amp;Print the key…</source>
        <translation>&amp;A kulcs nyomtatása…</translation>
    </message>
    <message>
        <source>Sex missing</source>
        <translation>Hiányzik a neme</translation>
    </message>
    <message>
        <source>Birth date missing</source>
        <translation>Hiányzik a születési dátum</translation>
    </message>
    <message>
        <source>Outside a model&apos;s ages</source>
        <translation>Egy modell korhatárán kívül</translation>
    </message>
    <message>
        <source>No sex recorded</source>
        <translation>Nincs rögzítve a neme</translation>
    </message>
    <message>
        <source>No birth date or age</source>
        <translation>Nincs születési dátum vagy kor</translation>
    </message>
    <message>
        <source>No usable diagnosis</source>
        <translation>Nincs használható diagnózis</translation>
    </message>
    <message>
        <source>No dated diagnosis</source>
        <translation>Nincs dátummal ellátott diagnózis</translation>
    </message>
    <message>
        <source>No hospital stay</source>
        <translation>Nincs kórházi kezelés</translation>
    </message>
    <message>
        <source>Before observation began</source>
        <translation>A megfigyelés kezdete előtt</translation>
    </message>
    <message>
        <source>Had left or died</source>
        <translation>Már távozott vagy elhunyt</translation>
    </message>
    <message>
        <source>Next year not on record to its end</source>
        <translation>A következő év nincs végig rögzítve</translation>
    </message>
    <message>
        <source>Under 18</source>
        <translation>18 év alatti</translation>
    </message>
    <message>
        <source>Fewer than two diagnoses</source>
        <translation>Kettőnél kevesebb diagnózis</translation>
    </message>
    <message>
        <source>No chronic condition</source>
        <translation>Nincs krónikus betegség</translation>
    </message>
    <message>
        <source>Not a stay with a stroke</source>
        <translation>Stroke nélküli kórházi kezelés</translation>
    </message>
    <message>
        <source>Already diagnosed</source>
        <translation>Már diagnosztizált</translation>
    </message>
    <message>
        <source>No visits or care settings recorded</source>
        <translation>Nincs rögzített vizit vagy ellátási forma</translation>
    </message>
    <message>
        <source>Older ICD revision</source>
        <translation>Régebbi BNO-revízió</translation>
    </message>
    <message>
        <source>Who was included</source>
        <translation>Kik kerültek be</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Lépés</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Kimaradt</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Maradt</translation>
    </message>
    <message>
        <source>Their hospital stays</source>
        <translation>Kórházi kezeléseik</translation>
    </message>
    <message>
        <source>Their calendar years with an entry</source>
        <translation>Bejegyzést tartalmazó naptári éveik</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Esetek</translation>
    </message>
    <message>
        <source>Cases with a new chronic disease</source>
        <translation>Esetek új krónikus betegséggel</translation>
    </message>
    <message>
        <source>Cases with an event</source>
        <translation>Esetek eseménnyel</translation>
    </message>
    <message>
        <source>Results on the same %1 cases, with 95% intervals</source>
        <translation>Eredmények ugyanazon %1 eseten, 95%-os intervallummal</translation>
    </message>
    <message>
        <source>Events found</source>
        <translation>Felismert események</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Téves riasztások</translation>
    </message>
    <message>
        <source>Observed, in 1,000 (95% interval)</source>
        <translation>Megfigyelt, 1000-ből (95%-os intervallum)</translation>
    </message>
    <message>
        <source>Most entries unusable</source>
        <translation>A legtöbb bejegyzés nem használható</translation>
    </message>
    <message>
        <source>Model unavailable</source>
        <translation>A modell nem érhető el</translation>
    </message>
    <message>
        <source>Damaged: cannot be read</source>
        <translation>Sérült: nem olvasható</translation>
    </message>
    <message>
        <source>Not screened</source>
        <translation>Nincs szűrve</translation>
    </message>
    <message>
        <source>Recent stroke: risk is higher</source>
        <translation>Friss stroke: a kockázat magasabb</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Elavult</translation>
    </message>
    <message>
        <source>Unusable entries: %1</source>
        <translation>Nem használható bejegyzések: %1</translation>
    </message>
    <message>
        <source>Partial export</source>
        <translation>Részleges export</translation>
    </message>
    <message>
        <source>%1 typical</source>
        <translation>%1 szokásos</translation>
    </message>
    <message>
        <source>%1 within a year</source>
        <translation>%1 egy éven belül</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Született</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>Azonosító</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Észrevételek</translation>
    </message>
    <message>
        <source>As of each record&apos;s e&amp;nd</source>
        <translation>&amp;A kartonok utolsó napjára</translation>
    </message>
    <message>
        <source>Views of the atlas</source>
        <translation>Az atlasz nézetei</translation>
    </message>
    <message>
        <source>&amp;Diseases</source>
        <translation>Bete&amp;gségek</translation>
    </message>
    <message>
        <source>&amp;Associations</source>
        <translation>Együtt&amp;járások</translation>
    </message>
    <message>
        <source>&amp;Patients</source>
        <translation>Be&amp;tegek</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlasz</translation>
    </message>
    <message>
        <source>Mod&amp;el</source>
        <translation>M&amp;odell</translation>
    </message>
    <message>
        <source>Coexisting diseases</source>
        <translation>Társbetegségek</translation>
    </message>
    <message>
        <source>Next year&apos;s diseases</source>
        <translation>Következő év</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportálás</translation>
    </message>
    <message>
        <source>Picture (&amp;PNG)…</source>
        <translation>Kép (&amp;PNG)…</translation>
    </message>
    <message>
        <source>Drawing (&amp;SVG)…</source>
        <translation>Vektoros ábra (&amp;SVG)…</translation>
    </message>
    <message>
        <source>Table (&amp;CSV)…</source>
        <translation>Táblázat (&amp;CSV)…</translation>
    </message>
    <message>
        <source>Table with patients&apos; &amp;identifiers (CSV)…</source>
        <translation>Táblázat a betegek &amp;azonosítóival (CSV)…</translation>
    </message>
    <message>
        <source>Mapping the diseases</source>
        <translation>A betegségtérkép készítése</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Nem történt exportálás.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Mentve: %1</translation>
    </message>
    <message>
        <source>Disease &amp;atlas</source>
        <translation>Betegség&amp;atlasz</translation>
    </message>
    <message>
        <source>&amp;Screen everyone</source>
        <translation>Mindenki s&amp;zűrése</translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation>&amp;CSV exportálása…</translation>
    </message>
    <message>
        <source>Export P&amp;DFs…</source>
        <translation>&amp;PDF-ek exportálása…</translation>
    </message>
    <message>
        <source>&amp;Back to the patients</source>
        <translation>&amp;Vissza a betegekhez</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Munkalista</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Szűrés</translation>
    </message>
    <message>
        <source>Patients screened: %1.</source>
        <translation>Szűrt betegek: %1.</translation>
    </message>
    <message>
        <source>Groups of patients</source>
        <translation>Betegcsoportok</translation>
    </message>
    <message>
        <source>Lowest risk shown, in 1,000</source>
        <translation>A legkisebb megjelenített kockázat, 1000-ből</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Bármekkora</translation>
    </message>
    <message>
        <source>%1 in 1,000 or more</source>
        <extracomment>Around the number in a spin box. Keep the %1.</extracomment>
        <translation>legalább %1 / 1000</translation>
    </message>
    <message>
        <source>&amp;Risk</source>
        <translation>&amp;Kockázat</translation>
    </message>
    <message>
        <source>Su&amp;ggested</source>
        <translation>F&amp;elvetés</translation>
    </message>
    <message>
        <source>The worklist could not be read.</source>
        <translation>A munkalistát nem sikerült beolvasni.</translation>
    </message>
    <message>
        <source>Everyone (%1)</source>
        <translation>Mindenki (%1)</translation>
    </message>
    <message>
        <source>Needs review (%1)</source>
        <translation>Átnézendő (%1)</translation>
    </message>
    <message>
        <source>Not up to date (%1)</source>
        <translation>Nem naprakész (%1)</translation>
    </message>
    <message>
        <source>Any disease</source>
        <translation>Bármely betegség</translation>
    </message>
    <message>
        <source>Reading the latest results…</source>
        <translation>A legutóbbi eredmények olvasása…</translation>
    </message>
    <message>
        <source>There are no patients yet. Open files or a workspace first.</source>
        <translation>Még nincsenek betegek. Előbb nyisson meg fájlokat vagy munkaterületet.</translation>
    </message>
    <message>
        <source>Shown: %1 of %2. Risks are people in 1,000 within a year. Press Enter on a patient for intervals and reasons.</source>
        <translation>Látható: %1 / %2. A kockázat azt jelzi, 1000 emberből hányat érint egy éven belül. Az intervallumokért és az okokért nyomjon Entert a betegen.</translation>
    </message>
    <message>
        <source>Damaged, and listed as needing review: %1.</source>
        <translation>Sérült, és az átnézendők között szerepel: %1.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-fájlok (*.csv)</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>A táblázat nem lett mentve.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportálás</translation>
    </message>
    <message>
        <source>Patients exported: %1.</source>
        <translation>Exportált betegek: %1.</translation>
    </message>
    <message>
        <source>This writes %1 reports, one for each patient shown. They are not encrypted.</source>
        <translation>%1 jelentés készül, minden megjelenített betegről egy. A jelentések nincsenek titkosítva.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportálás</translation>
    </message>
    <message>
        <source>Writing reports</source>
        <translation>Jelentések készítése</translation>
    </message>
    <message>
        <source>Reports written: %1.</source>
        <translation>Elkészült jelentések: %1.</translation>
    </message>
    <message>
        <source>Prodrome workspaces (*.prodrome)</source>
        <translation>Prodrome-munkaterületek (*.prodrome)</translation>
    </message>
    <message>
        <source>W&amp;orkspace</source>
        <translation>&amp;Munkaterület</translation>
    </message>
    <message>
        <source>&amp;Save to workspace</source>
        <translation>&amp;Mentés a munkaterületre</translation>
    </message>
    <message>
        <source>&amp;New workspace...</source>
        <translation>Új mu&amp;nkaterület...</translation>
    </message>
    <message>
        <source>&amp;Open workspace...</source>
        <translation>Munka&amp;terület megnyitása...</translation>
    </message>
    <message>
        <source>&amp;Close workspace</source>
        <translation>Mun&amp;katerület bezárása</translation>
    </message>
    <message>
        <source>&amp;Unlock workspace...</source>
        <translation>Munkaterület &amp;feloldása...</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Zárolás</translation>
    </message>
    <message>
        <source>Lock when &amp;idle for</source>
        <translation>Zárolás &amp;ennyi tétlenség után</translation>
    </message>
    <message>
        <source>Change &amp;passphrase...</source>
        <translation>&amp;Jelmondat módosítása...</translation>
    </message>
    <message>
        <source>New recovery &amp;key...</source>
        <translation>Új &amp;helyreállítási kulcs...</translation>
    </message>
    <message>
        <source>&amp;Audit log</source>
        <translation>&amp;Auditnapló</translation>
    </message>
    <message>
        <source>&amp;Back up...</source>
        <translation>&amp;Biztonsági mentés...</translation>
    </message>
    <message>
        <source>&amp;Restore a backup...</source>
        <translation>Biztonsági mentés &amp;visszaállítása...</translation>
    </message>
    <message>
        <source>New workspace...</source>
        <translation>Új munkaterület...</translation>
    </message>
    <message>
        <source>Open workspace...</source>
        <translation>Munkaterület megnyitása...</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 perc</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>M&amp;unkalista</translation>
    </message>
    <message>
        <source>E&amp;xport all data...</source>
        <translation>Minden adat e&amp;xportálása...</translation>
    </message>
    <message>
        <source>&amp;Delete from workspace...</source>
        <translation>Törlés &amp;a munkaterületről...</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Nincs mentve: %1</translation>
    </message>
    <message>
        <source>Unsaved edits, marks and notes will be back when you unlock it.</source>
        <translation>A mentetlen módosítások, jelölések és megjegyzések a feloldás után visszatérnek.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Zárolva</translation>
    </message>
    <message>
        <source>&amp;Unlock</source>
        <translation>F&amp;eloldás</translation>
    </message>
    <message>
        <source>Go on &amp;without it</source>
        <translation>F&amp;olytatás nélküle</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>praxis</translation>
    </message>
    <message>
        <source>A workspace never replaces a file.</source>
        <translation>A munkaterület soha nem ír felül fájlt.</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Új munkaterület</translation>
    </message>
    <message>
        <source>A workspace is one encrypted file with your patients, their marks and their past screenings. Choose its passphrase: several unrelated words make a good one.</source>
        <translation>A munkaterület egyetlen titkosított fájl a betegeivel, a jelöléseikkel és a korábbi szűréseikkel. Válasszon jelmondatot: néhány össze nem függő szó jó választás.</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Létrehozás</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Munkaterület megnyitása</translation>
    </message>
    <message>
        <source>Choose the backup to restore</source>
        <translation>A visszaállítandó mentés kiválasztása</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Biztonsági mentés visszaállítása</translation>
    </message>
    <message>
        <source>The backup is checked and copied to a new workspace. Give the passphrase or recovery key from the day it was made.</source>
        <translation>A program ellenőrzi a mentést, és új munkaterületre másolja. Adja meg a mentés napján érvényes jelmondatot vagy helyreállítási kulcsot.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Visszaállítás</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>A jelmondat módosítása</translation>
    </message>
    <message>
        <source>The recovery key stays valid. Earlier backups keep the old passphrase.</source>
        <translation>A helyreállítási kulcs érvényes marad. A korábbi mentésekhez a régi jelmondat tartozik.</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Módosítás</translation>
    </message>
    <message>
        <source>The passphrase was changed.</source>
        <translation>A jelmondat megváltozott.</translation>
    </message>
    <message>
        <source>New recovery key</source>
        <translation>Új helyreállítási kulcs</translation>
    </message>
    <message>
        <source>The old key will open only earlier backups.</source>
        <translation>A régi kulcs ezután csak a korábbi mentéseket nyitja.</translation>
    </message>
    <message>
        <source>&amp;Make a new key</source>
        <translation>Új &amp;kulcs készítése</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Biztonsági mentés…</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Nem készült biztonsági mentés.</translation>
    </message>
    <message>
        <source>The backup was saved.</source>
        <translation>A biztonsági mentés elkészült.</translation>
    </message>
    <message>
        <source>JSON files, not encrypted (*.json)</source>
        <translation>JSON-fájlok, titkosítás nélkül (*.json)</translation>
    </message>
    <message>
        <source>The patient was not exported.</source>
        <translation>A beteg nem lett exportálva.</translation>
    </message>
    <message>
        <source>The patient was exported. The file is not encrypted.</source>
        <translation>A beteg exportálva. A fájl nincs titkosítva.</translation>
    </message>
    <message>
        <source>Delete this patient&apos;s record, marks and screenings for good? Earlier backups, exports and reports still hold them.</source>
        <translation>Végleg törli a beteg kartonját, jelöléseit és szűréseit? A korábbi mentésekben, exportokban és jelentésekben megmaradnak.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Törlés</translation>
    </message>
    <message>
        <source>Records to open (files or folders), or a .prodrome workspace.</source>
        <translation>Megnyitandó kartonok (fájlok vagy mappák), vagy egy .prodrome munkaterület.</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Hőtérkép</translation>
    </message>
    <message>
        <source>Open records or a workspace to count in your own patients.</source>
        <translation>Nyisson meg kartonokat vagy munkaterületet, hogy a saját betegei körében számolhasson.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Számlálás</translation>
    </message>
    <message>
        <source>Views of the associations</source>
        <translation>Az együttjárások nézetei</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Táblázat</translation>
    </message>
    <message>
        <source>Most discrepant pairs</source>
        <translation>Legnagyobb eltérések</translation>
    </message>
    <message>
        <source>Meas&amp;ure</source>
        <translation>M&amp;utató</translation>
    </message>
    <message>
        <source>Count amon&amp;g</source>
        <translation>Betegkö&amp;r</translation>
    </message>
    <message>
        <source>Training patients</source>
        <translation>Tanítóhalmaz</translation>
    </message>
    <message>
        <source>Your patients</source>
        <translation>Saját betegek</translation>
    </message>
    <message>
        <source>Disease A</source>
        <translation>„A” betegség</translation>
    </message>
    <message>
        <source>Disease B</source>
        <translation>„B” betegség</translation>
    </message>
    <message>
        <source>With both</source>
        <translation>Mindkettővel</translation>
    </message>
    <message>
        <source>Of all the model&apos;s diseases, these pairs have the widest gap.</source>
        <translation>A modell összes betegsége közül ezeknél a pároknál a legnagyobb a különbség.</translation>
    </message>
    <message>
        <source>There are too few patients: a pair needs at least %1 with both diseases.</source>
        <translation>Túl kevés a beteg: egy párhoz legalább %1 olyan kell, akinél mindkét betegség fennáll.</translation>
    </message>
    <message>
        <source>Choose at least two diseases.</source>
        <translation>Válasszon legalább két betegséget.</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>Időpont: %1</translation>
    </message>
    <message>
        <source>Incomplete record</source>
        <translation>Hiányos karton</translation>
    </message>
    <message>
        <source>Add a disease by name or code</source>
        <translation>Betegség hozzáadása (név vagy kód)</translation>
    </message>
    <message>
        <source>This pa&amp;tient&apos;s</source>
        <translation>A b&amp;etegéi</translation>
    </message>
    <message>
        <source>&amp;Commonest</source>
        <translation>&amp;Leggyakoribbak</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Egyik sem</translation>
    </message>
    <message>
        <source>Diseases to compare</source>
        <translation>Összehasonlítandó betegségek</translation>
    </message>
    <message>
        <source>Chosen: %1 of at most %2.</source>
        <translation>Kiválasztva: %1 (legfeljebb %2).</translation>
    </message>
    <message>
        <source>Diseases in this patient&apos;s record: %1.</source>
        <translation>Betegségek a beteg kartonján: %1.</translation>
    </message>
    <message>
        <source>Find a name, an ID or a disease&apos;s code</source>
        <translation>Név, azonosító vagy betegségkód keresése</translation>
    </message>
    <message>
        <source>Map f&amp;rom</source>
        <translation>Fo&amp;rrás</translation>
    </message>
    <message>
        <source>The model (CLDD)</source>
        <translation>Modell (CLDD)</translation>
    </message>
    <message>
        <source>The patient network</source>
        <translation>Beteghálózat</translation>
    </message>
    <message>
        <source>Open this pa&amp;tient</source>
        <translation>A beteg megn&amp;yitása</translation>
    </message>
    <message>
        <source>Open records or a workspace to map its patients.</source>
        <translation>Nyisson meg kartonokat vagy munkaterületet, hogy a betegek a térképre kerüljenek.</translation>
    </message>
    <message>
        <source>Mapping the patients</source>
        <translation>A betegtérkép készítése</translation>
    </message>
    <message>
        <source>Each dot is a patient. Choose one to open the record.</source>
        <translation>Minden pont egy beteg. Válasszon egyet a karton megnyitásához.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>%1 mentése nem sikerült: %2</translation>
    </message>
    <message>
        <source>A: %1</source>
        <translation>A: %1</translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation>B: %1</translation>
    </message>
    <message>
        <source>Patients with A: %1, with B: %2, with both: %3</source>
        <translation>Betegek A-val: %1, B-vel: %2, mindkettővel: %3</translation>
    </message>
    <message>
        <source>A down, B across</source>
        <translation>Sorok: A, oszlopok: B</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 nem írható.</translation>
    </message>
    <message>
        <source>The models are loading.</source>
        <translation>A modellek betöltése folyik.</translation>
    </message>
    <message>
        <source>No GPU can be used, so the models run on the CPU.</source>
        <translation>Nincs használható GPU, ezért a modellek a CPU-n futnak.</translation>
    </message>
    <message>
        <source>Device in use: %1</source>
        <translation>Használt eszköz: %1</translation>
    </message>
    <message>
        <source>Use the local model %2 for &quot;%1&quot;? Results and reports will come from it from now on. You can go back at any time.</source>
        <translation>Használatba veszi a helyi modellt (%2) ehhez: „%1”? Mostantól ebből származnak az eredmények és a jelentések. Bármikor visszaválthat.</translation>
    </message>
    <message>
        <source>Go back to the bundled model for &quot;%1&quot;? The local model is kept.</source>
        <translation>Visszavált a beépített modellre ennél: „%1”? A helyi modell megmarad.</translation>
    </message>
    <message>
        <source>&amp;Use it</source>
        <translation>&amp;Használat</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>&amp;Visszaváltás</translation>
    </message>
    <message>
        <source>The model was not changed.</source>
        <translation>A modell nem változott.</translation>
    </message>
    <message>
        <source>The local model %2 is now in use for &quot;%1&quot;.</source>
        <translation>Mostantól a helyi modell (%2) van használatban ehhez: „%1”.</translation>
    </message>
    <message>
        <source>The bundled model is now in use for &quot;%1&quot;.</source>
        <translation>Mostantól a beépített modell van használatban ehhez: „%1”.</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Számítási eszköz</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatikus</translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation>&amp;CPU</translation>
    </message>
    <message>
        <source>&amp;GPU</source>
        <translation>&amp;GPU</translation>
    </message>
    <message>
        <source>Local model in use</source>
        <translation>Helyi modell aktív</translation>
    </message>
    <message>
        <source>A local model is in use in place of the bundled one: %1</source>
        <translation>A beépített helyett helyi modell van használatban: %1</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>Mo&amp;dellek</translation>
    </message>
    <message>
        <source>Model &amp;studio</source>
        <translation>&amp;Modellműhely</translation>
    </message>
    <message>
        <source>%1, as a table</source>
        <translation>%1, táblázatként</translation>
    </message>
    <message>
        <source>Telling who is at risk (ROC)</source>
        <translation>Elkülönítő képesség (ROC)</translation>
    </message>
    <message>
        <source>The higher the curve, the better. The diagonal is chance.</source>
        <translation>Minél magasabb a görbe, annál jobb. Az átló a véletlennek felel meg.</translation>
    </message>
    <message>
        <source>False alarms, %</source>
        <translation>Téves riasztások, %</translation>
    </message>
    <message>
        <source>Events found, %</source>
        <translation>Felismert események, %</translation>
    </message>
    <message>
        <source>Predicted and observed risk</source>
        <translation>Becsült és megfigyelt kockázat</translation>
    </message>
    <message>
        <source>On the diagonal is right. Above it, the risks are too low.</source>
        <translation>Az átlón a becslés helyes. Felette a becsült kockázat túl alacsony.</translation>
    </message>
    <message>
        <source>Predicted, in 1,000</source>
        <translation>Becsült, 1000-ből</translation>
    </message>
    <message>
        <source>Observed, in 1,000</source>
        <translation>Megfigyelt, 1000-ből</translation>
    </message>
    <message>
        <source>Diseases found</source>
        <translation>Megtalált betegségek</translation>
    </message>
    <message>
        <source>The share of a patient&apos;s diseases that a list of this length holds.</source>
        <translation>A beteg betegségeinek mekkora részét tartalmazza egy ilyen hosszú lista.</translation>
    </message>
    <message>
        <source>Length of the list</source>
        <translation>A lista hossza</translation>
    </message>
    <message>
        <source>Diseases found, %</source>
        <translation>Megtalált betegségek, %</translation>
    </message>
    <message>
        <source>The job was cancelled. Nothing has changed.</source>
        <translation>A feladat megszakítva. Semmi sem változott.</translation>
    </message>
    <message>
        <source>The job could not be done.</source>
        <translation>A feladatot nem sikerült elvégezni.</translation>
    </message>
    <message>
        <source>&amp;Use the new model…</source>
        <translation>Az ú&amp;j modell használata…</translation>
    </message>
    <message>
        <source>It is kept as version %1, and is not in use. Its figures come from patients that it was not fitted on.</source>
        <translation>Megmarad (verzió: %1), de nincs használatban. Mutatói olyan betegektől származnak, akikre nem illesztették.</translation>
    </message>
    <message>
        <source>How well do the models fit your patients?</source>
        <translation>Mennyire illenek a modellek az Ön betegeire?</translation>
    </message>
    <message>
        <source>The bundled models learned from data of the United States. The studio looks back through your records, compares what a model would have said with what happened, and can fit a model to your patients.</source>
        <translation>A beépített modellek egyesült államokbeli adatokból tanultak. A műhely visszamenőleg átnézi a kartonokat, összeveti a történtekkel, amit egy modell mondott volna, és modellt tud illeszteni az Ön betegeire.</translation>
    </message>
    <message>
        <source>Most models need at least two whole calendar years of dated diagnoses, and a few thousand patients.</source>
        <translation>A legtöbb modellhez legalább két teljes naptári év dátummal ellátott diagnózisai és néhány ezer beteg szükséges.</translation>
    </message>
    <message>
        <source>A new model holds no patient&apos;s record. It is used only if you choose so, and you can go back at any time.</source>
        <translation>Az új modell egyetlen beteg kartonját sem tartalmazza. Csak akkor kerül használatba, ha Ön így dönt, és bármikor visszaválthat.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Veszteség</translation>
    </message>
    <message>
        <source>Steps done, %</source>
        <translation>Megtett lépések, %</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Az alacsonyabb a jobb.</translation>
    </message>
    <message>
        <source>Building the cases</source>
        <translation>Az esetek összeállítása</translation>
    </message>
    <message>
        <source>Measuring the models</source>
        <translation>A modellek mérése</translation>
    </message>
    <message>
        <source>Fitting without part %1 of the patients, to test on them</source>
        <translation>Illesztés a betegek %1. része nélkül, amely a tesztelésre szolgál</translation>
    </message>
    <message>
        <source>Fitting the model</source>
        <translation>A modell illesztése</translation>
    </message>
    <message>
        <source>The new model could not be saved. %1</source>
        <translation>Az új modellt nem sikerült menteni. %1</translation>
    </message>
    <message>
        <source>Patients left out because their stored records are damaged: %1</source>
        <translation>Sérült tárolt karton miatt kimaradt betegek: %1</translation>
    </message>
    <message>
        <source>%1 Open these records from the File menu, which asks how to read them, and then choose the opened patients here.</source>
        <translation>%1 Nyissa meg ezeket a kartonokat a Fájl menüből, ahol a program rákérdez az értelmezésükre, majd válassza itt a megnyitott betegeket.</translation>
    </message>
    <message>
        <source>Warnings on reading the records: %1. The first: %2</source>
        <translation>Figyelmeztetések a kartonok beolvasásakor: %1. Az első: %2</translation>
    </message>
    <message>
        <source>Too few cases: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés az eset: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few years with a new chronic disease: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés az olyan év, amelyben új krónikus betegség jelent meg: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few events: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés az esemény: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few cases without an event: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés az esemény nélküli eset: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few different patients with an event: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés különböző betegnél volt esemény: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few followed patients in one of the parts to test on: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés a követett beteg az egyik tesztrészben: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few diagnoses that %3 or more patients share: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés a legalább %3 betegnél előforduló diagnózis: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few chronic diseases with enough new cases: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés krónikus betegségnek van elég új esete: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few cases of the diseases that the model ranks: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés eset van a modell által rangsorolt betegségekből: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>Too few groups of %3 patients who share a comorbidity: the cohort has %1, and this job needs at least %2.</source>
        <translation>Túl kevés a közös társbetegségű, %3 fős betegcsoport: a kohorszban %1 van, ehhez a feladathoz legalább %2 kell.</translation>
    </message>
    <message>
        <source>The cohort&apos;s diagnoses do not predict this outcome.</source>
        <translation>A kohorsz diagnózisai nem jelzik előre ezt a kimenetelt.</translation>
    </message>
    <message>
        <source>The fit did not settle on this cohort.</source>
        <translation>Az illesztés ezen a kohorszon nem konvergált.</translation>
    </message>
    <message>
        <source>Patients without a recorded sex: %1. Check that the export includes it.</source>
        <translation>Betegek, akiknek nincs rögzítve a nemük: %1. Ellenőrizze, hogy az export tartalmazza-e.</translation>
    </message>
    <message>
        <source>Patients without a birth date or age: %1. Check that the export includes one.</source>
        <translation>Betegek születési dátum és életkor nélkül: %1. Ellenőrizze, hogy az export tartalmazza-e valamelyiket.</translation>
    </message>
    <message>
        <source>Patients without a recognised ICD code: %1. Records in SNOMED CT need a map to ICD-10.</source>
        <translation>Betegek felismert BNO-kód nélkül: %1. A SNOMED CT-ben kódolt kartonokhoz BNO-10-megfeleltetés kell.</translation>
    </message>
    <message>
        <source>Patients without a dated diagnosis: %1. Without dates, nobody can be followed from one year to the next.</source>
        <translation>Betegek dátummal ellátott diagnózis nélkül: %1. Dátumok nélkül senki sem követhető egyik évről a másikra.</translation>
    </message>
    <message>
        <source>Patients without a hospital stay: %1. This model needs records whose care setting is inpatient.</source>
        <translation>Betegek kórházi kezelés nélkül: %1. Ehhez a modellhez fekvőbeteg-ellátást rögzítő kartonok kellenek.</translation>
    </message>
    <message>
        <source>Years whose next year is not on record to its end: %1. The records do not say until when they are complete (observed_to), so each patient&apos;s follow-up ends at their last entry. Give the date up to which they are complete.</source>
        <translation>Évek, amelyek után a következő év nincs végig rögzítve: %1. A kartonokból nem derül ki, meddig teljesek (observed_to), ezért minden beteg követése az utolsó bejegyzésével ér véget. Adja meg, mely dátumig teljesek.</translation>
    </message>
    <message>
        <source>Years whose next year is not on record to its end: %1. A case needs a year with an entry and the whole calendar year after it, so export more years.</source>
        <translation>Évek, amelyek után a következő év nincs végig rögzítve: %1. Egy esethez egy bejegyzést tartalmazó év és az azt követő teljes naptári év kell, ezért exportáljon több évet.</translation>
    </message>
    <message>
        <source>Years without dated visits, or with no emergency or inpatient care recorded for anyone in the next: %1. Without care settings, a new stroke cannot be told from an old one. The models of first diagnoses do not need them.</source>
        <translation>Évek, amelyekben nincs dátummal ellátott vizit, vagy amelyek után a következő évben senkinél sincs rögzítve sürgősségi vagy fekvőbeteg-ellátás: %1. Az ellátási forma nélkül az új stroke nem különíthető el a régitől. Az első diagnózisok modelljeihez ez nem szükséges.</translation>
    </message>
    <message>
        <source>Years before the last change of ICD revision: %1. New diseases are counted only in the latest revision.</source>
        <translation>Évek a BNO-revízió legutóbbi váltása előtt: %1. Az új betegségek csak a legújabb revízióban számítanak.</translation>
    </message>
    <message>
        <source>Records with fewer than two current diagnoses: %1. Check that the export holds whole histories.</source>
        <translation>Kartonok kettőnél kevesebb aktuális diagnózissal: %1. Ellenőrizze, hogy az export a teljes kórelőzményt tartalmazza-e.</translation>
    </message>
    <message>
        <source>The new model does better on these patients than the one in use.</source>
        <translation>Az új modell ezeknél a betegeknél jobban teljesít a jelenleg használtnál.</translation>
    </message>
    <message>
        <source>The local model does better on these patients than the bundled one.</source>
        <translation>A helyi modell ezeknél a betegeknél jobban teljesít a beépítettnél.</translation>
    </message>
    <message>
        <source>The new model does not clearly do better than the one in use. There is no reason to change.</source>
        <translation>Az új modell nem teljesít egyértelműen jobban a jelenleg használtnál. Nincs ok a váltásra.</translation>
    </message>
    <message>
        <source>The local model does not clearly do better than the bundled one.</source>
        <translation>A helyi modell nem teljesít egyértelműen jobban a beépítettnél.</translation>
    </message>
    <message>
        <source>The new model does worse on these patients than the one in use. Do not use it.</source>
        <translation>Az új modell ezeknél a betegeknél rosszabbul teljesít a jelenleg használtnál. Ne használja az újat.</translation>
    </message>
    <message>
        <source>The local model does worse on these patients than the bundled one. Consider going back.</source>
        <translation>A helyi modell ezeknél a betegeknél rosszabbul teljesít a beépítettnél. Fontolja meg a visszaváltást.</translation>
    </message>
    <message>
        <source>The new model&apos;s probabilities are closer, but it ranks worse than the one in use. Recalibrating that one is likely the better choice.</source>
        <translation>Az új modell valószínűségei pontosabbak, de rosszabbul rangsorol a jelenleg használtnál. Valószínűleg jobb az utóbbit újrakalibrálni.</translation>
    </message>
    <message>
        <source>The local model&apos;s probabilities are closer, but it ranks worse than the bundled one.</source>
        <translation>A helyi modell valószínűségei pontosabbak, de rosszabbul rangsorol a beépítettnél.</translation>
    </message>
    <message>
        <source>Its risks are about right overall: for every 100 events that it expects, %1 happened.</source>
        <translation>A becsült kockázatok összességében nagyjából helyesek: 100 várt eseményre %1 bekövetkezett jutott.</translation>
    </message>
    <message>
        <source>Its risks are too high: for every 100 events that it expects, %1 happened. Recalibration can put that right.</source>
        <translation>A becsült kockázatok túl magasak: 100 várt eseményre %1 bekövetkezett jutott. Ezt az újrakalibrálás helyrehozhatja.</translation>
    </message>
    <message>
        <source>Its risks are too low: for every 100 events that it expects, %1 happened. Recalibration can put that right.</source>
        <translation>A becsült kockázatok túl alacsonyak: 100 várt eseményre %1 bekövetkezett jutott. Ezt az újrakalibrálás helyrehozhatja.</translation>
    </message>
    <message>
        <source>For every 100 events that it expects, %1 happened, but the difference may be chance.</source>
        <translation>100 várt eseményre %1 bekövetkezett jutott, de az eltérés a véletlen műve is lehet.</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Új modell</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Helyi modell</translation>
    </message>
    <message>
        <source>No stay ends in a death. Check that the export includes dates of death.</source>
        <translation>Egyetlen kórházi kezelés sem végződik halállal. Ellenőrizze, hogy az export tartalmazza-e a halálozási dátumokat.</translation>
    </message>
    <message>
        <source>On these patients it does worse than age and sex alone. Do not rely on it as it is.</source>
        <translation>Ezeknél a betegeknél rosszabb, mint a kor és a nem önmagában. Ebben a formájában ne hagyatkozzon rá.</translation>
    </message>
    <message>
        <source>It ranks diseases better than age and sex alone do.</source>
        <translation>Jobban rangsorolja a betegségeket, mint a kor és a nem önmagában.</translation>
    </message>
    <message>
        <source>It does not clearly rank diseases better than age and sex alone do.</source>
        <translation>Nem rangsorolja egyértelműen jobban a betegségeket, mint a kor és a nem önmagában.</translation>
    </message>
    <message>
        <source>It tells who is at risk better than age and sex alone do.</source>
        <translation>Jobban elkülöníti a veszélyeztetetteket, mint a kor és a nem önmagában.</translation>
    </message>
    <message>
        <source>It does not clearly tell who is at risk better than age and sex alone do.</source>
        <translation>Nem különíti el egyértelműen jobban a veszélyeztetetteket, mint a kor és a nem önmagában.</translation>
    </message>
    <message>
        <source>With only %1 events, the figures are rough. About 100 are needed to trust them.</source>
        <translation>Mindössze %1 eseményből a mutatók pontatlanok. A megbízhatósághoz körülbelül 100 kell.</translation>
    </message>
    <message>
        <source>Patients whose follow-up had to end at their last entry: %1. Those who did not come back are left out, which distorts the event rate. Give the date up to which the records are complete.</source>
        <translation>Betegek, akiknek a követését az utolsó bejegyzésükkel le kellett zárni: %1. Akik nem tértek vissza, kimaradnak, ami torzítja az események arányát. Adja meg, mely dátumig teljesek a kartonok.</translation>
    </message>
    <message>
        <source>If the local model was fitted on these patients, its figures are too good, and so are those of a model that starts from it.</source>
        <translation>Ha a helyi modellt ezekre a betegekre illesztették, a mutatói túl kedvezőek, ahogy a belőle kiinduló modelléi is.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The document is about more than one patient.</source>
        <translation>A dokumentum több betegről szól.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date as this format writes it, and was left out.</source>
        <translation>„%1” ebben a formátumban nem dátum, ezért kimaradt.</translation>
    </message>
    <message>
        <source>It is JSON, but holds no FHIR resource.</source>
        <translation>JSON-fájl, de nincs benne FHIR-erőforrás.</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut short: %1</source>
        <translation>A JSON sérült vagy csonka: %1</translation>
    </message>
    <message>
        <source>An entry does not say which of the patients it belongs to, so it was left out.</source>
        <translation>Egy bejegyzésből nem derül ki, melyik beteghez tartozik, ezért kimaradt.</translation>
    </message>
    <message>
        <source>It holds only part of an export, such as one page of a search. The rest was not fetched, so diagnoses may be missing.</source>
        <translation>Az exportnak csak egy részét tartalmazza, például egy keresés egy oldalát. A többi nem lett lekérve, ezért diagnózisok hiányozhatnak.</translation>
    </message>
    <message>
        <source>The HL7 messages name no patient.</source>
        <translation>A HL7-üzenetek nem neveznek meg beteget.</translation>
    </message>
    <message>
        <source>It is XML or HTML, but neither a CDA document nor FHIR. If it is a table, save it as CSV or xlsx.</source>
        <translation>XML vagy HTML, de nem CDA-dokumentum és nem FHIR. Ha táblázat, mentse CSV vagy xlsx formátumban.</translation>
    </message>
    <message>
        <source>No patient was found.</source>
        <translation>Nem található beteg.</translation>
    </message>
    <message>
        <source>There is not enough memory for this import. Import fewer patients at a time.</source>
        <translation>Nincs elég memória ehhez az importáláshoz. Importáljon egyszerre kevesebb beteget.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, %2. sor: %3</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 MB. Export fewer patients at a time.</source>
        <translation>Nagyobb a megengedett %1 MB-nál. Exportáljon egyszerre kevesebb beteget.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>Mélyebben egymásba ágyazott a megengedett %1 szintnél.</translation>
    </message>
    <message>
        <source>It is not a record in any known format.</source>
        <translation>Nem ismert formátumú karton.</translation>
    </message>
    <message>
        <source>Further warnings that are not listed: %1.</source>
        <translation>További, fel nem sorolt figyelmeztetések: %1.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Az importálás megszakítva.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 patients. Import fewer at a time.</source>
        <translation>Egy importálás legfeljebb %L1 beteget tartalmazhat. Importáljon egyszerre kevesebbet.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 diagnoses and visits. Import fewer patients at a time.</source>
        <translation>Egy importálás legfeljebb %L1 diagnózist és vizitet tartalmazhat. Importáljon egyszerre kevesebb beteget.</translation>
    </message>
    <message>
        <source>One import can hold up to %1 MB of text. Import fewer patients at a time.</source>
        <translation>Egy importálás legfeljebb %1 MB szöveget tartalmazhat. Importáljon egyszerre kevesebb beteget.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 table cells. Import fewer patients at a time.</source>
        <translation>Egy importálás legfeljebb %L1 táblázatcellát tartalmazhat. Importáljon egyszerre kevesebb beteget.</translation>
    </message>
    <message>
        <source>Patient %1 has another sex or birth date than in an earlier record, so the two were kept apart.</source>
        <translation>%1 azonosítójú beteg: a neme vagy a születési dátuma eltér egy korábbi kartonétól, ezért a kettő külön maradt.</translation>
    </message>
    <message>
        <source>It is not a SNOMED CT to ICD-10 map: expected the columns referencedComponentId, mapRule and mapTarget.</source>
        <translation>Ez nem SNOMED CT–BNO-10 megfeleltetés: a referencedComponentId, a mapRule és a mapTarget oszlop szükséges.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %L1 files.</source>
        <translation>Több fájlt tartalmaz a megengedettnél (%L1).</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>A tömörített fájl sérült vagy csonka.</translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation>Jelszóval védett. Előbb csomagolja ki.</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short.</source>
        <translation>Az archívum sérült vagy csonka.</translation>
    </message>
    <message>
        <source>Archives are nested more than %1 deep.</source>
        <translation>Az archívumok %1 szintnél mélyebben vannak egymásba ágyazva.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>Nem nyitható meg: %1.</translation>
    </message>
    <message>
        <source>It is not a workbook that can be read. It may be damaged or protected by a password. Save it as xlsx or CSV.</source>
        <translation>Nem olvasható munkafüzet. Lehet, hogy sérült vagy jelszóval védett. Mentse xlsx vagy CSV formátumban.</translation>
    </message>
    <message>
        <source>Unpack this xls workbook first, or save it as xlsx.</source>
        <translation>Előbb csomagolja ki ezt az xls-munkafüzetet, vagy mentse xlsx formátumban.</translation>
    </message>
    <message>
        <source>Birth years have two digits, as in &quot;%1&quot;. They were read as less than 100 years ago.</source>
        <translation>A születési évek kétjegyűek, például „%1”. A program 100 évnél nem régebbinek vette őket.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; could have the day or the month first. Say which with --date-order day-first or --date-order month-first.</source>
        <translation>Ebben a dátumban a nap és a hónap is állhat elöl: „%1”. Adja meg így: --date-order day-first vagy --date-order month-first.</translation>
    </message>
    <message>
        <source>Codes were saved as numbers, so &quot;%1&quot; may have lost leading zeros and be another disease. Export them as text, or pass --leading-zeros kept to read them as they stand, or --leading-zeros dropped to leave the doubtful ones unused.</source>
        <translation>A kódokat számként mentették, ezért „%1” elveszíthette a kezdő nulláit, és más betegséget is jelenthet. Exportálja őket szövegként, vagy a --leading-zeros kept kapcsolóval olvassa be őket változatlanul, vagy a --leading-zeros dropped kapcsolóval hagyja ki a kétségeseket.</translation>
    </message>
    <message>
        <source>The ICD-9 codes have lost their leading zeros. They were restored where only one reading is possible. Codes with two readings, such as &quot;%1&quot;, were not used: correct them in the record, or export the codes as text.</source>
        <translation>A BNO-9-kódok elvesztették a kezdő nulláikat. Ahol csak egy olvasat lehetséges, a program pótolta őket. A kétféleképpen olvasható kódok, például „%1”, kimaradtak: javítsa őket a kartonon, vagy exportálja a kódokat szövegként.</translation>
    </message>
    <message>
        <source>Or pass --leading-zeros kept to read every code as it stands.</source>
        <translation>Vagy a --leading-zeros kept kapcsolóval olvasson be minden kódot változatlanul.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a date, and was left out wherever it occurs.</source>
        <translation>„%1” („%2” oszlop) nem dátum, ezért mindenhol kimaradt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; was not understood, and was left out wherever it occurs.</source>
        <translation>„%1” („%2” oszlop) nem értelmezhető, ezért mindenhol kimaradt.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Egy idézőjel nincs lezárva.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 columns.</source>
        <translation>Több oszlopa van a megengedettnél (%L1).</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %L1 cells. Save it as CSV.</source>
        <translation>A munkafüzetben több cella van a megengedettnél (%L1). Mentse CSV formátumban.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Üres.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the patient, the date and the diagnosis. Name them by header or position, for instance: %1</source>
        <translation>Nem egyértelmű, melyik oszlopban van a beteg, a dátum és a diagnózis. Adja meg őket fejléccel vagy sorszámmal, például: %1</translation>
    </message>
    <message>
        <source>The row does not say which patient it belongs to, so it was left out.</source>
        <translation>A sorból nem derül ki, melyik beteghez tartozik, ezért kimaradt.</translation>
    </message>
    <message>
        <source>Patient %1 has another sex or birth date here than in an earlier row. Check that the identifier belongs to one person.</source>
        <translation>%1 azonosítójú beteg: a neme vagy a születési dátuma itt eltér egy korábbi sorétól. Ellenőrizze, hogy az azonosító egyetlen személyé-e.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the identifier &quot;%1&quot;, so patients could be mixed up. Export identifiers as text.</source>
        <translation>Egy táblázatkezelő kerekítette ezt az azonosítót: „%1”, így a betegek összekeveredhetnek. Exportálja az azonosítókat szövegként.</translation>
    </message>
    <message>
        <source>The row has more cells than the header, so some may be in the wrong column.</source>
        <translation>A sorban több cella van, mint a fejlécben, ezért némelyik rossz oszlopba kerülhetett.</translation>
    </message>
    <message>
        <source>It has a header but no rows.</source>
        <translation>Van fejléce, de nincsenek sorai.</translation>
    </message>
    <message>
        <source>It was left out, as none of its columns is to be read.</source>
        <translation>Kimaradt, mert egyik oszlopát sem kell beolvasni.</translation>
    </message>
    <message>
        <source>Its name says that it holds no diagnoses, so it was left out. If it does, rename it.</source>
        <translation>A neve szerint nem tartalmaz diagnózist, ezért kimaradt. Ha mégis, nevezze át.</translation>
    </message>
    <message>
        <source>No column of diagnoses was found, so it was left out.</source>
        <translation>Nem található diagnózisoszlop, ezért a táblázat kimaradt.</translation>
    </message>
    <message>
        <source>If there is one, name it with --column.</source>
        <translation>Ha van ilyen, adja meg a --column kapcsolóval.</translation>
    </message>
    <message>
        <source>No column of diagnoses was found.</source>
        <translation>Nem található diagnózisoszlop.</translation>
    </message>
    <message>
        <source>The workbook is damaged.</source>
        <translation>A munkafüzet sérült.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut short at byte %1: %2.</source>
        <translation>Az XML sérült vagy csonka (%1. bájt): %2.</translation>
    </message>
    <message>
        <source>Code %1 of patient %2 exists in both ICD-9 and ICD-10, so it was not used. Correct it in the record.</source>
        <translation>Ez a kód a BNO-9-ben és a BNO-10-ben is létezik, ezért kimaradt: %1 (beteg: %2). Javítsa a kartonon.</translation>
    </message>
    <message>
        <source>Or pass --revision 9 or --revision 10.</source>
        <translation>Vagy használja a --revision 9 vagy a --revision 10 kapcsolót.</translation>
    </message>
</context>
</TS>
