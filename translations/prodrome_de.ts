<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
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
        <translation>Chronische Virushepatitis</translation>
    </message>
    <message>
        <source>Unspecified viral hepatitis</source>
        <extracomment>ICD-10 B19</extracomment>
        <translation>Virushepatitis, n. n. bez.</translation>
    </message>
    <message>
        <source>Cancer of esophagus</source>
        <extracomment>ICD-10 C15</extracomment>
        <translation>Speiseröhrenkrebs</translation>
    </message>
    <message>
        <source>Stomach cancer</source>
        <extracomment>ICD-10 C16</extracomment>
        <translation>Magenkrebs</translation>
    </message>
    <message>
        <source>Colon cancer</source>
        <extracomment>ICD-10 C18</extracomment>
        <translation>Dickdarmkrebs</translation>
    </message>
    <message>
        <source>Cancer of rectosigmoid junction</source>
        <extracomment>ICD-10 C19</extracomment>
        <translation>Krebs des Rektosigmoids</translation>
    </message>
    <message>
        <source>Rectal cancer</source>
        <extracomment>ICD-10 C20</extracomment>
        <translation>Rektumkarzinom</translation>
    </message>
    <message>
        <source>Liver cancer</source>
        <extracomment>ICD-10 C22</extracomment>
        <translation>Leberkrebs</translation>
    </message>
    <message>
        <source>Pancreatic cancer</source>
        <extracomment>ICD-10 C25</extracomment>
        <translation>Pankreaskrebs</translation>
    </message>
    <message>
        <source>Lung cancer</source>
        <extracomment>ICD-10 C34</extracomment>
        <translation>Lungenkrebs</translation>
    </message>
    <message>
        <source>Melanoma</source>
        <extracomment>ICD-10 C43</extracomment>
        <translation>Melanom</translation>
    </message>
    <message>
        <source>Non-melanoma skin cancer</source>
        <extracomment>ICD-10 C44</extracomment>
        <translation>Heller Hautkrebs</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <extracomment>ICD-10 C50</extracomment>
        <translation>Brustkrebs</translation>
    </message>
    <message>
        <source>Cervical cancer</source>
        <extracomment>ICD-10 C53</extracomment>
        <translation>Gebärmutterhalskrebs</translation>
    </message>
    <message>
        <source>Cancer of the uterine body</source>
        <extracomment>ICD-10 C54</extracomment>
        <translation>Gebärmutterkörperkrebs</translation>
    </message>
    <message>
        <source>Ovarian cancer</source>
        <extracomment>ICD-10 C56</extracomment>
        <translation>Eierstockkrebs</translation>
    </message>
    <message>
        <source>Prostate cancer</source>
        <extracomment>ICD-10 C61</extracomment>
        <translation>Prostatakrebs</translation>
    </message>
    <message>
        <source>Kidney cancer</source>
        <extracomment>ICD-10 C64</extracomment>
        <translation>Nierenkrebs</translation>
    </message>
    <message>
        <source>Cancer of renal pelvis</source>
        <extracomment>ICD-10 C65</extracomment>
        <translation>Nierenbeckenkrebs</translation>
    </message>
    <message>
        <source>Cancer of ureter</source>
        <extracomment>ICD-10 C66</extracomment>
        <translation>Harnleiterkrebs</translation>
    </message>
    <message>
        <source>Bladder cancer</source>
        <extracomment>ICD-10 C67</extracomment>
        <translation>Harnblasenkrebs</translation>
    </message>
    <message>
        <source>Lymph node metastases</source>
        <extracomment>ICD-10 C77</extracomment>
        <translation>Lymphknotenmetastasen</translation>
    </message>
    <message>
        <source>Lung, liver or abdominal metastases</source>
        <extracomment>ICD-10 C78</extracomment>
        <translation>Lungen-, Leber- oder Bauchmetastasen</translation>
    </message>
    <message>
        <source>Other metastases</source>
        <extracomment>ICD-10 C79</extracomment>
        <translation>Sonstige Metastasen</translation>
    </message>
    <message>
        <source>Cancer, site not stated</source>
        <extracomment>ICD-10 C80</extracomment>
        <translation>Krebs ohne Angabe des Sitzes</translation>
    </message>
    <message>
        <source>Hodgkin lymphoma</source>
        <extracomment>ICD-10 C81</extracomment>
        <translation>Hodgkin-Lymphom</translation>
    </message>
    <message>
        <source>Follicular lymphoma</source>
        <extracomment>ICD-10 C82</extracomment>
        <translation>Follikuläres Lymphom</translation>
    </message>
    <message>
        <source>Non-follicular lymphoma</source>
        <extracomment>ICD-10 C83</extracomment>
        <translation>Nicht follikuläres Lymphom</translation>
    </message>
    <message>
        <source>Mature T/NK-cell lymphomas</source>
        <extracomment>ICD-10 C84</extracomment>
        <translation>Reifzellige T/NK-Zell-Lymphome</translation>
    </message>
    <message>
        <source>Non-Hodgkin lymphoma</source>
        <extracomment>ICD-10 C85</extracomment>
        <translation>Non-Hodgkin-Lymphom</translation>
    </message>
    <message>
        <source>Immunoproliferative disease</source>
        <extracomment>ICD-10 C88</extracomment>
        <translation>Immunproliferative Krankheit</translation>
    </message>
    <message>
        <source>Multiple myeloma</source>
        <extracomment>ICD-10 C90</extracomment>
        <translation>Multiples Myelom</translation>
    </message>
    <message>
        <source>Lymphoid leukemia</source>
        <extracomment>ICD-10 C91</extracomment>
        <translation>Lymphatische Leukämie</translation>
    </message>
    <message>
        <source>Myeloid leukemia</source>
        <extracomment>ICD-10 C92</extracomment>
        <translation>Myeloische Leukämie</translation>
    </message>
    <message>
        <source>Leukemia of unspecified cell type</source>
        <extracomment>ICD-10 C95</extracomment>
        <translation>Leukämie, Zelltyp n. n. bez.</translation>
    </message>
    <message>
        <source>Melanoma in situ</source>
        <extracomment>ICD-10 D03</extracomment>
        <translation>Melanoma in situ</translation>
    </message>
    <message>
        <source>Carcinoma in situ of breast</source>
        <extracomment>ICD-10 D05</extracomment>
        <translation>Carcinoma in situ der Brust</translation>
    </message>
    <message>
        <source>Carcinoma in situ of cervix uteri</source>
        <extracomment>ICD-10 D06</extracomment>
        <translation>Carcinoma in situ der Zervix</translation>
    </message>
    <message>
        <source>Leiomyoma of uterus</source>
        <extracomment>ICD-10 D25</extracomment>
        <translation>Uterusmyom</translation>
    </message>
    <message>
        <source>Polycythemia vera</source>
        <extracomment>ICD-10 D45</extracomment>
        <translation>Polycythaemia vera</translation>
    </message>
    <message>
        <source>Myelodysplastic syndromes</source>
        <extracomment>ICD-10 D46</extracomment>
        <translation>Myelodysplastische Syndrome</translation>
    </message>
    <message>
        <source>Blood neoplasm of uncertain behavior</source>
        <extracomment>ICD-10 D47</extracomment>
        <translation>Blutneoplasie unsicheren Verhaltens</translation>
    </message>
    <message>
        <source>Iron deficiency anemia</source>
        <extracomment>ICD-10 D50</extracomment>
        <translation>Eisenmangelanämie</translation>
    </message>
    <message>
        <source>Vitamin B12 deficiency anemia</source>
        <extracomment>ICD-10 D51</extracomment>
        <translation>Vitamin-B12-Mangelanämie</translation>
    </message>
    <message>
        <source>Folate deficiency anemia</source>
        <extracomment>ICD-10 D52</extracomment>
        <translation>Folsäuremangelanämie</translation>
    </message>
    <message>
        <source>Other nutritional anemias</source>
        <extracomment>ICD-10 D53</extracomment>
        <translation>Sonstige alimentäre Anämien</translation>
    </message>
    <message>
        <source>Thalassemia</source>
        <extracomment>ICD-10 D56</extracomment>
        <translation>Thalassämie</translation>
    </message>
    <message>
        <source>Sickle-cell disorders</source>
        <extracomment>ICD-10 D57</extracomment>
        <translation>Sichelzellkrankheiten</translation>
    </message>
    <message>
        <source>Acquired hemolytic anemia</source>
        <extracomment>ICD-10 D59</extracomment>
        <translation>Erworbene hämolytische Anämie</translation>
    </message>
    <message>
        <source>Other aplastic anemias and other bone marrow failure syndromes</source>
        <extracomment>ICD-10 D61</extracomment>
        <translation>Aplastische Anämie oder Knochenmarkversagen</translation>
    </message>
    <message>
        <source>Acute posthemorrhagic anemia</source>
        <extracomment>ICD-10 D62</extracomment>
        <translation>Akute Blutungsanämie</translation>
    </message>
    <message>
        <source>Anemia of chronic disease</source>
        <extracomment>ICD-10 D63</extracomment>
        <translation>Anämie bei chronischer Krankheit</translation>
    </message>
    <message>
        <source>Anemia</source>
        <extracomment>ICD-10 D64</extracomment>
        <translation>Anämie</translation>
    </message>
    <message>
        <source>Hereditary factor VIII deficiency</source>
        <extracomment>ICD-10 D66</extracomment>
        <translation>Hereditärer Faktor-VIII-Mangel</translation>
    </message>
    <message>
        <source>Other coagulation defects</source>
        <extracomment>ICD-10 D68</extracomment>
        <translation>Sonstige Gerinnungsstörungen</translation>
    </message>
    <message>
        <source>Purpura and platelet disorders</source>
        <extracomment>ICD-10 D69</extracomment>
        <translation>Purpura und Thrombozytenstörungen</translation>
    </message>
    <message>
        <source>Neutropenia</source>
        <extracomment>ICD-10 D70</extracomment>
        <translation>Neutropenie</translation>
    </message>
    <message>
        <source>Other disorders of white blood cells</source>
        <extracomment>ICD-10 D72</extracomment>
        <translation>Sonstige Leukozytenstörungen</translation>
    </message>
    <message>
        <source>Other blood diseases</source>
        <extracomment>ICD-10 D75</extracomment>
        <translation>Sonstige Blutkrankheiten</translation>
    </message>
    <message>
        <source>Immunodeficiency with predominantly antibody defects</source>
        <extracomment>ICD-10 D80</extracomment>
        <translation>Immundefekt mit Antikörpermangel</translation>
    </message>
    <message>
        <source>Common variable immunodeficiency</source>
        <extracomment>ICD-10 D83</extracomment>
        <translation>Variabler Immundefekt</translation>
    </message>
    <message>
        <source>Other immunodeficiencies</source>
        <extracomment>ICD-10 D84</extracomment>
        <translation>Sonstige Immundefekte</translation>
    </message>
    <message>
        <source>Sarcoidosis</source>
        <extracomment>ICD-10 D86</extracomment>
        <translation>Sarkoidose</translation>
    </message>
    <message>
        <source>Iodine-deficiency thyroid disease</source>
        <extracomment>ICD-10 E01</extracomment>
        <translation>Schilddrüsenkrankheit durch Jodmangel</translation>
    </message>
    <message>
        <source>Hypothyroidism</source>
        <extracomment>ICD-10 E03</extracomment>
        <translation>Hypothyreose</translation>
    </message>
    <message>
        <source>Goiter or thyroid nodule</source>
        <extracomment>ICD-10 E04</extracomment>
        <translation>Struma oder Schilddrüsenknoten</translation>
    </message>
    <message>
        <source>Hyperthyroidism</source>
        <extracomment>ICD-10 E05</extracomment>
        <translation>Hyperthyreose</translation>
    </message>
    <message>
        <source>Thyroiditis</source>
        <extracomment>ICD-10 E06</extracomment>
        <translation>Thyreoiditis</translation>
    </message>
    <message>
        <source>Other disorders of thyroid</source>
        <extracomment>ICD-10 E07</extracomment>
        <translation>Sonstige Schilddrüsenkrankheiten</translation>
    </message>
    <message>
        <source>Diabetes mellitus due to underlying condition</source>
        <extracomment>ICD-10 E08</extracomment>
        <translation>Diabetes bei Grunderkrankung</translation>
    </message>
    <message>
        <source>Drug or chemical induced diabetes mellitus</source>
        <extracomment>ICD-10 E09</extracomment>
        <translation>Diabetes durch Arzneimittel oder Chemikalien</translation>
    </message>
    <message>
        <source>Type 1 diabetes</source>
        <extracomment>ICD-10 E10</extracomment>
        <translation>Typ-1-Diabetes</translation>
    </message>
    <message>
        <source>Type 2 diabetes</source>
        <extracomment>ICD-10 E11</extracomment>
        <translation>Typ-2-Diabetes</translation>
    </message>
    <message>
        <source>Diabetes linked to malnutrition</source>
        <extracomment>ICD-10 E12</extracomment>
        <translation>Diabetes bei Mangelernährung</translation>
    </message>
    <message>
        <source>Other specified diabetes mellitus</source>
        <extracomment>ICD-10 E13</extracomment>
        <translation>Sonstiger Diabetes mellitus</translation>
    </message>
    <message>
        <source>Diabetes, type not stated</source>
        <extracomment>ICD-10 E14</extracomment>
        <translation>Diabetes ohne Typangabe</translation>
    </message>
    <message>
        <source>Other disorders of pancreatic internal secretion</source>
        <extracomment>ICD-10 E16</extracomment>
        <translation>Sonstige endokrine Pankreasstörungen</translation>
    </message>
    <message>
        <source>Hypoparathyroidism</source>
        <extracomment>ICD-10 E20</extracomment>
        <translation>Hypoparathyreoidismus</translation>
    </message>
    <message>
        <source>Hyperparathyroidism and other disorders of parathyroid gland</source>
        <extracomment>ICD-10 E21</extracomment>
        <translation>Hyperparathyreoidismus, Nebenschilddrüsenkrankheit</translation>
    </message>
    <message>
        <source>Hyperfunction of pituitary gland</source>
        <extracomment>ICD-10 E22</extracomment>
        <translation>Hypophysenüberfunktion</translation>
    </message>
    <message>
        <source>Hypofunction and other disorders of the pituitary gland</source>
        <extracomment>ICD-10 E23</extracomment>
        <translation>Hypophysenunterfunktion oder -störung</translation>
    </message>
    <message>
        <source>Cushing&apos;s syndrome</source>
        <extracomment>ICD-10 E24</extracomment>
        <translation>Cushing-Syndrom</translation>
    </message>
    <message>
        <source>Hyperaldosteronism</source>
        <extracomment>ICD-10 E26</extracomment>
        <translation>Hyperaldosteronismus</translation>
    </message>
    <message>
        <source>Other disorders of adrenal gland</source>
        <extracomment>ICD-10 E27</extracomment>
        <translation>Sonstige Nebennierenkrankheiten</translation>
    </message>
    <message>
        <source>Ovarian dysfunction</source>
        <extracomment>ICD-10 E28</extracomment>
        <translation>Ovarielle Dysfunktion</translation>
    </message>
    <message>
        <source>Testicular dysfunction</source>
        <extracomment>ICD-10 E29</extracomment>
        <translation>Testikuläre Dysfunktion</translation>
    </message>
    <message>
        <source>Other endocrine disorders</source>
        <extracomment>ICD-10 E34</extracomment>
        <translation>Sonstige endokrine Störungen</translation>
    </message>
    <message>
        <source>Unspecified severe protein-calorie malnutrition</source>
        <extracomment>ICD-10 E43</extracomment>
        <translation>Schwere Mangelernährung</translation>
    </message>
    <message>
        <source>Protein-calorie malnutrition of moderate and mild degree</source>
        <extracomment>ICD-10 E44</extracomment>
        <translation>Mäßige oder leichte Mangelernährung</translation>
    </message>
    <message>
        <source>Unspecified protein-calorie malnutrition</source>
        <extracomment>ICD-10 E46</extracomment>
        <translation>Mangelernährung, n. n. bez.</translation>
    </message>
    <message>
        <source>Vitamin B deficiency</source>
        <extracomment>ICD-10 E53</extracomment>
        <translation>Vitamin-B-Mangel</translation>
    </message>
    <message>
        <source>Vitamin D deficiency</source>
        <extracomment>ICD-10 E55</extracomment>
        <translation>Vitamin-D-Mangel</translation>
    </message>
    <message>
        <source>Other vitamin deficiencies</source>
        <extracomment>ICD-10 E56</extracomment>
        <translation>Sonstiger Vitaminmangel</translation>
    </message>
    <message>
        <source>Other nutritional deficiencies</source>
        <extracomment>ICD-10 E63</extracomment>
        <translation>Sonstiger Nährstoffmangel</translation>
    </message>
    <message>
        <source>Localized adiposity</source>
        <extracomment>ICD-10 E65</extracomment>
        <translation>Lokalisierte Adipositas</translation>
    </message>
    <message>
        <source>Overweight and obesity</source>
        <extracomment>ICD-10 E66</extracomment>
        <translation>Übergewicht und Adipositas</translation>
    </message>
    <message>
        <source>Lipid disorder</source>
        <extracomment>ICD-10 E78</extracomment>
        <translation>Fettstoffwechselstörung</translation>
    </message>
    <message>
        <source>Disorders of mineral metabolism</source>
        <extracomment>ICD-10 E83</extracomment>
        <translation>Mineralstoffwechselstörungen</translation>
    </message>
    <message>
        <source>Dehydration</source>
        <extracomment>ICD-10 E86</extracomment>
        <translation>Exsikkose</translation>
    </message>
    <message>
        <source>Electrolyte or acid-base disorder</source>
        <extracomment>ICD-10 E87</extracomment>
        <translation>Elektrolyt- oder Säure-Basen-Störung</translation>
    </message>
    <message>
        <source>Other metabolic disorders</source>
        <extracomment>ICD-10 E88</extracomment>
        <translation>Sonstige Stoffwechselstörungen</translation>
    </message>
    <message>
        <source>Endocrine disorder after a procedure</source>
        <extracomment>ICD-10 E89</extracomment>
        <translation>Endokrine Störung nach Eingriff</translation>
    </message>
    <message>
        <source>Vascular dementia</source>
        <extracomment>ICD-10 F01</extracomment>
        <translation>Vaskuläre Demenz</translation>
    </message>
    <message>
        <source>Dementia due to another disease</source>
        <extracomment>ICD-10 F02</extracomment>
        <translation>Demenz bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Dementia</source>
        <extracomment>ICD-10 F03</extracomment>
        <translation>Demenz</translation>
    </message>
    <message>
        <source>Delirium</source>
        <extracomment>ICD-10 F05</extracomment>
        <translation>Delir</translation>
    </message>
    <message>
        <source>Organic mental disorder</source>
        <extracomment>ICD-10 F06</extracomment>
        <translation>Organische psychische Störung</translation>
    </message>
    <message>
        <source>Organic personality disorder</source>
        <extracomment>ICD-10 F07</extracomment>
        <translation>Organische Persönlichkeitsstörung</translation>
    </message>
    <message>
        <source>Organic mental disorder, unspecified</source>
        <extracomment>ICD-10 F09</extracomment>
        <translation>Organische psychische Störung, n. n. bez.</translation>
    </message>
    <message>
        <source>Alcohol related disorders</source>
        <extracomment>ICD-10 F10</extracomment>
        <translation>Störungen durch Alkohol</translation>
    </message>
    <message>
        <source>Opioid related disorders</source>
        <extracomment>ICD-10 F11</extracomment>
        <translation>Störungen durch Opioide</translation>
    </message>
    <message>
        <source>Cannabis related disorders</source>
        <extracomment>ICD-10 F12</extracomment>
        <translation>Störungen durch Cannabis</translation>
    </message>
    <message>
        <source>Sedative, hypnotic, or anxiolytic related disorders</source>
        <extracomment>ICD-10 F13</extracomment>
        <translation>Störungen durch Sedativa oder Hypnotika</translation>
    </message>
    <message>
        <source>Cocaine related disorders</source>
        <extracomment>ICD-10 F14</extracomment>
        <translation>Störungen durch Kokain</translation>
    </message>
    <message>
        <source>Other stimulant related disorders</source>
        <extracomment>ICD-10 F15</extracomment>
        <translation>Störungen durch andere Stimulanzien</translation>
    </message>
    <message>
        <source>Hallucinogen related disorders</source>
        <extracomment>ICD-10 F16</extracomment>
        <translation>Störungen durch Halluzinogene</translation>
    </message>
    <message>
        <source>Nicotine dependence</source>
        <extracomment>ICD-10 F17</extracomment>
        <translation>Nikotinabhängigkeit</translation>
    </message>
    <message>
        <source>Other psychoactive substance related disorders</source>
        <extracomment>ICD-10 F19</extracomment>
        <translation>Störungen durch andere Substanzen</translation>
    </message>
    <message>
        <source>Schizophrenia</source>
        <extracomment>ICD-10 F20</extracomment>
        <translation>Schizophrenie</translation>
    </message>
    <message>
        <source>Delusional disorders</source>
        <extracomment>ICD-10 F22</extracomment>
        <translation>Wahnhafte Störungen</translation>
    </message>
    <message>
        <source>Brief psychotic disorder</source>
        <extracomment>ICD-10 F23</extracomment>
        <translation>Akute psychotische Störung</translation>
    </message>
    <message>
        <source>Schizoaffective disorders</source>
        <extracomment>ICD-10 F25</extracomment>
        <translation>Schizoaffektive Störungen</translation>
    </message>
    <message>
        <source>Psychosis</source>
        <extracomment>ICD-10 F29</extracomment>
        <translation>Psychose</translation>
    </message>
    <message>
        <source>Manic episode</source>
        <extracomment>ICD-10 F30</extracomment>
        <translation>Manische Episode</translation>
    </message>
    <message>
        <source>Bipolar disorder</source>
        <extracomment>ICD-10 F31</extracomment>
        <translation>Bipolare Störung</translation>
    </message>
    <message>
        <source>Depression</source>
        <extracomment>ICD-10 F32</extracomment>
        <translation>Depression</translation>
    </message>
    <message>
        <source>Recurrent depression</source>
        <extracomment>ICD-10 F33</extracomment>
        <translation>Rezidivierende Depression</translation>
    </message>
    <message>
        <source>Persistent mood disorders</source>
        <extracomment>ICD-10 F34</extracomment>
        <translation>Anhaltende affektive Störungen</translation>
    </message>
    <message>
        <source>Mood disorder</source>
        <extracomment>ICD-10 F39</extracomment>
        <translation>Affektive Störung</translation>
    </message>
    <message>
        <source>Phobic anxiety disorders</source>
        <extracomment>ICD-10 F40</extracomment>
        <translation>Phobische Störungen</translation>
    </message>
    <message>
        <source>Anxiety disorder</source>
        <extracomment>ICD-10 F41</extracomment>
        <translation>Angststörung</translation>
    </message>
    <message>
        <source>Obsessive-compulsive disorder</source>
        <extracomment>ICD-10 F42</extracomment>
        <translation>Zwangsstörung</translation>
    </message>
    <message>
        <source>Stress or adjustment disorder</source>
        <extracomment>ICD-10 F43</extracomment>
        <translation>Belastungs- oder Anpassungsstörung</translation>
    </message>
    <message>
        <source>Dissociative and conversion disorders</source>
        <extracomment>ICD-10 F44</extracomment>
        <translation>Dissoziative Störungen</translation>
    </message>
    <message>
        <source>Somatoform disorders</source>
        <extracomment>ICD-10 F45</extracomment>
        <translation>Somatoforme Störungen</translation>
    </message>
    <message>
        <source>Other nonpsychotic mental disorders</source>
        <extracomment>ICD-10 F48</extracomment>
        <translation>Sonstige nichtpsychotische Störungen</translation>
    </message>
    <message>
        <source>Eating disorders</source>
        <extracomment>ICD-10 F50</extracomment>
        <translation>Essstörungen</translation>
    </message>
    <message>
        <source>Non-organic sleep disorder</source>
        <extracomment>ICD-10 F51</extracomment>
        <translation>Nichtorganische Schlafstörung</translation>
    </message>
    <message>
        <source>Specific personality disorders</source>
        <extracomment>ICD-10 F60</extracomment>
        <translation>Persönlichkeitsstörungen</translation>
    </message>
    <message>
        <source>Impulse disorders</source>
        <extracomment>ICD-10 F63</extracomment>
        <translation>Impulskontrollstörungen</translation>
    </message>
    <message>
        <source>Moderate intellectual disabilities</source>
        <extracomment>ICD-10 F71</extracomment>
        <translation>Mittelgradige Intelligenzminderung</translation>
    </message>
    <message>
        <source>Severe intellectual disabilities</source>
        <extracomment>ICD-10 F72</extracomment>
        <translation>Schwere Intelligenzminderung</translation>
    </message>
    <message>
        <source>Profound intellectual disabilities</source>
        <extracomment>ICD-10 F73</extracomment>
        <translation>Schwerste Intelligenzminderung</translation>
    </message>
    <message>
        <source>Specific developmental disorders of speech and language</source>
        <extracomment>ICD-10 F80</extracomment>
        <translation>Sprachentwicklungsstörungen</translation>
    </message>
    <message>
        <source>Specific developmental disorders of scholastic skills</source>
        <extracomment>ICD-10 F81</extracomment>
        <translation>Störungen schulischer Fertigkeiten</translation>
    </message>
    <message>
        <source>Autism spectrum disorder</source>
        <extracomment>ICD-10 F84</extracomment>
        <translation>Autismus-Spektrum-Störung</translation>
    </message>
    <message>
        <source>ADHD</source>
        <extracomment>ICD-10 F90</extracomment>
        <translation>ADHS</translation>
    </message>
    <message>
        <source>Conduct disorders</source>
        <extracomment>ICD-10 F91</extracomment>
        <translation>Störungen des Sozialverhaltens</translation>
    </message>
    <message>
        <source>Mental disorder, unspecified</source>
        <extracomment>ICD-10 F99</extracomment>
        <translation>Psychische Störung, n. n. bez.</translation>
    </message>
    <message>
        <source>Parkinson&apos;s disease</source>
        <extracomment>ICD-10 G20</extracomment>
        <translation>Morbus Parkinson</translation>
    </message>
    <message>
        <source>Secondary parkinsonism</source>
        <extracomment>ICD-10 G21</extracomment>
        <translation>Sekundäres Parkinson-Syndrom</translation>
    </message>
    <message>
        <source>Other degenerative diseases of basal ganglia</source>
        <extracomment>ICD-10 G23</extracomment>
        <translation>Sonstige Basalgangliendegeneration</translation>
    </message>
    <message>
        <source>Dystonia</source>
        <extracomment>ICD-10 G24</extracomment>
        <translation>Dystonie</translation>
    </message>
    <message>
        <source>Tremor, restless legs or other movement disorder</source>
        <extracomment>ICD-10 G25</extracomment>
        <translation>Tremor, Restless Legs, andere Bewegungsstörung</translation>
    </message>
    <message>
        <source>Alzheimer&apos;s disease</source>
        <extracomment>ICD-10 G30</extracomment>
        <translation>Alzheimer-Krankheit</translation>
    </message>
    <message>
        <source>Other degenerative brain diseases</source>
        <extracomment>ICD-10 G31</extracomment>
        <translation>Sonstige degenerative Hirnkrankheiten</translation>
    </message>
    <message>
        <source>Multiple sclerosis</source>
        <extracomment>ICD-10 G35</extracomment>
        <translation>Multiple Sklerose</translation>
    </message>
    <message>
        <source>Other demyelinating diseases of central nervous system</source>
        <extracomment>ICD-10 G37</extracomment>
        <translation>Sonstige demyelinisierende ZNS-Krankheiten</translation>
    </message>
    <message>
        <source>Epilepsy</source>
        <extracomment>ICD-10 G40</extracomment>
        <translation>Epilepsie</translation>
    </message>
    <message>
        <source>Migraine</source>
        <extracomment>ICD-10 G43</extracomment>
        <translation>Migräne</translation>
    </message>
    <message>
        <source>Other headache syndromes</source>
        <extracomment>ICD-10 G44</extracomment>
        <translation>Sonstige Kopfschmerzsyndrome</translation>
    </message>
    <message>
        <source>Transient ischemic attack</source>
        <extracomment>ICD-10 G45</extracomment>
        <translation>Transitorische ischämische Attacke</translation>
    </message>
    <message>
        <source>Vascular syndromes of brain in cerebrovascular diseases</source>
        <extracomment>ICD-10 G46</extracomment>
        <translation>Zerebrale Gefäßsyndrome</translation>
    </message>
    <message>
        <source>Sleep disorders</source>
        <extracomment>ICD-10 G47</extracomment>
        <translation>Schlafstörungen</translation>
    </message>
    <message>
        <source>Nerve root and plexus disorders</source>
        <extracomment>ICD-10 G54</extracomment>
        <translation>Nervenwurzel- und Plexuskrankheiten</translation>
    </message>
    <message>
        <source>Carpal tunnel or other arm neuropathy</source>
        <extracomment>ICD-10 G56</extracomment>
        <translation>Karpaltunnelsyndrom, andere Armneuropathie</translation>
    </message>
    <message>
        <source>Leg mononeuropathy</source>
        <extracomment>ICD-10 G57</extracomment>
        <translation>Mononeuropathie des Beins</translation>
    </message>
    <message>
        <source>Other mononeuropathies</source>
        <extracomment>ICD-10 G58</extracomment>
        <translation>Sonstige Mononeuropathien</translation>
    </message>
    <message>
        <source>Hereditary and idiopathic neuropathy</source>
        <extracomment>ICD-10 G60</extracomment>
        <translation>Hereditäre und idiopathische Neuropathie</translation>
    </message>
    <message>
        <source>Inflammatory polyneuropathy</source>
        <extracomment>ICD-10 G61</extracomment>
        <translation>Entzündliche Polyneuropathie</translation>
    </message>
    <message>
        <source>Polyneuropathy</source>
        <extracomment>ICD-10 G62</extracomment>
        <translation>Polyneuropathie</translation>
    </message>
    <message>
        <source>Polyneuropathy due to another disease</source>
        <extracomment>ICD-10 G63</extracomment>
        <translation>Polyneuropathie bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Myasthenia gravis and other myoneural disorders</source>
        <extracomment>ICD-10 G70</extracomment>
        <translation>Myasthenie, andere neuromuskuläre Störung</translation>
    </message>
    <message>
        <source>Primary disorders of muscles</source>
        <extracomment>ICD-10 G71</extracomment>
        <translation>Primäre Myopathien</translation>
    </message>
    <message>
        <source>Other myopathies</source>
        <extracomment>ICD-10 G72</extracomment>
        <translation>Sonstige Myopathien</translation>
    </message>
    <message>
        <source>Hemiplegia and hemiparesis</source>
        <extracomment>ICD-10 G81</extracomment>
        <translation>Hemiplegie und Hemiparese</translation>
    </message>
    <message>
        <source>Paraplegia and quadriplegia</source>
        <extracomment>ICD-10 G82</extracomment>
        <translation>Paraplegie und Tetraplegie</translation>
    </message>
    <message>
        <source>Other paralytic syndromes</source>
        <extracomment>ICD-10 G83</extracomment>
        <translation>Sonstige Lähmungssyndrome</translation>
    </message>
    <message>
        <source>Chronic or other pain</source>
        <extracomment>ICD-10 G89</extracomment>
        <translation>Chronischer oder sonstiger Schmerz</translation>
    </message>
    <message>
        <source>Disorders of autonomic nervous system</source>
        <extracomment>ICD-10 G90</extracomment>
        <translation>Störungen des autonomen Nervensystems</translation>
    </message>
    <message>
        <source>Other disorders of brain</source>
        <extracomment>ICD-10 G93</extracomment>
        <translation>Sonstige Hirnkrankheiten</translation>
    </message>
    <message>
        <source>Other diseases of spinal cord</source>
        <extracomment>ICD-10 G95</extracomment>
        <translation>Sonstige Rückenmarkkrankheiten</translation>
    </message>
    <message>
        <source>Age-related cataract</source>
        <extracomment>ICD-10 H25</extracomment>
        <translation>Alterskatarakt</translation>
    </message>
    <message>
        <source>Cataract</source>
        <extracomment>ICD-10 H26</extracomment>
        <translation>Katarakt</translation>
    </message>
    <message>
        <source>Retinal detachments and breaks</source>
        <extracomment>ICD-10 H33</extracomment>
        <translation>Netzhautablösung und -riss</translation>
    </message>
    <message>
        <source>Retinal vascular occlusions</source>
        <extracomment>ICD-10 H34</extracomment>
        <translation>Netzhautgefäßverschluss</translation>
    </message>
    <message>
        <source>Macular or other retinal disorder</source>
        <extracomment>ICD-10 H35</extracomment>
        <translation>Makula- oder andere Netzhautkrankheit</translation>
    </message>
    <message>
        <source>Retinal disorders due to another disease</source>
        <extracomment>ICD-10 H36</extracomment>
        <translation>Netzhautschaden bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Glaucoma</source>
        <extracomment>ICD-10 H40</extracomment>
        <translation>Glaukom</translation>
    </message>
    <message>
        <source>Disorders of vitreous body</source>
        <extracomment>ICD-10 H43</extracomment>
        <translation>Glaskörperkrankheiten</translation>
    </message>
    <message>
        <source>Disorders of globe</source>
        <extracomment>ICD-10 H44</extracomment>
        <translation>Krankheiten des Augapfels</translation>
    </message>
    <message>
        <source>Other disorders of optic nerve and visual pathways</source>
        <extracomment>ICD-10 H47</extracomment>
        <translation>Sonstige Sehnerv- und Sehbahnkrankheiten</translation>
    </message>
    <message>
        <source>Visual disturbances</source>
        <extracomment>ICD-10 H53</extracomment>
        <translation>Sehstörungen</translation>
    </message>
    <message>
        <source>Blindness and low vision</source>
        <extracomment>ICD-10 H54</extracomment>
        <translation>Blindheit und Sehschwäche</translation>
    </message>
    <message>
        <source>Disorders of vestibular function</source>
        <extracomment>ICD-10 H81</extracomment>
        <translation>Vestibuläre Störungen</translation>
    </message>
    <message>
        <source>Other diseases of inner ear</source>
        <extracomment>ICD-10 H83</extracomment>
        <translation>Sonstige Innenohrkrankheiten</translation>
    </message>
    <message>
        <source>Conductive and sensorineural hearing loss</source>
        <extracomment>ICD-10 H90</extracomment>
        <translation>Schallleitungs- oder Innenohrschwerhörigkeit</translation>
    </message>
    <message>
        <source>Hearing loss</source>
        <extracomment>ICD-10 H91</extracomment>
        <translation>Hörverlust</translation>
    </message>
    <message>
        <source>Tinnitus or other ear disorder</source>
        <extracomment>ICD-10 H93</extracomment>
        <translation>Tinnitus oder andere Ohrkrankheit</translation>
    </message>
    <message>
        <source>Rheumatic mitral valve diseases</source>
        <extracomment>ICD-10 I05</extracomment>
        <translation>Rheumatische Mitralklappenkrankheit</translation>
    </message>
    <message>
        <source>Rheumatic aortic valve diseases</source>
        <extracomment>ICD-10 I06</extracomment>
        <translation>Rheumatische Aortenklappenkrankheit</translation>
    </message>
    <message>
        <source>Rheumatic tricuspid valve diseases</source>
        <extracomment>ICD-10 I07</extracomment>
        <translation>Rheumatische Trikuspidalklappenkrankheit</translation>
    </message>
    <message>
        <source>Multiple valve diseases</source>
        <extracomment>ICD-10 I08</extracomment>
        <translation>Krankheit mehrerer Herzklappen</translation>
    </message>
    <message>
        <source>Other rheumatic heart diseases</source>
        <extracomment>ICD-10 I09</extracomment>
        <translation>Sonstige rheumatische Herzkrankheiten</translation>
    </message>
    <message>
        <source>Hypertension</source>
        <extracomment>ICD-10 I10</extracomment>
        <translation>Hypertonie</translation>
    </message>
    <message>
        <source>Hypertensive heart disease</source>
        <extracomment>ICD-10 I11</extracomment>
        <translation>Hypertensive Herzkrankheit</translation>
    </message>
    <message>
        <source>Hypertensive chronic kidney disease</source>
        <extracomment>ICD-10 I12</extracomment>
        <translation>Hypertensive Nierenkrankheit</translation>
    </message>
    <message>
        <source>Hypertensive heart and kidney disease</source>
        <extracomment>ICD-10 I13</extracomment>
        <translation>Hypertensive Herz- und Nierenkrankheit</translation>
    </message>
    <message>
        <source>Secondary hypertension</source>
        <extracomment>ICD-10 I15</extracomment>
        <translation>Sekundäre Hypertonie</translation>
    </message>
    <message>
        <source>Hypertensive crisis</source>
        <extracomment>ICD-10 I16</extracomment>
        <translation>Hypertensive Krise</translation>
    </message>
    <message>
        <source>Other hypertension</source>
        <extracomment>ICD-10 I1A</extracomment>
        <translation>Sonstige Hypertonie</translation>
    </message>
    <message>
        <source>Angina pectoris</source>
        <extracomment>ICD-10 I20</extracomment>
        <translation>Angina pectoris</translation>
    </message>
    <message>
        <source>Myocardial infarction</source>
        <extracomment>ICD-10 I21</extracomment>
        <translation>Myokardinfarkt</translation>
    </message>
    <message>
        <source>Subsequent ST elevation and non-ST elevation myocardial infarction</source>
        <extracomment>ICD-10 I22</extracomment>
        <translation>Rezidivierender Myokardinfarkt</translation>
    </message>
    <message>
        <source>Certain current complications following ST elevation and non-ST elevation myocardial infarction</source>
        <extracomment>ICD-10 I23</extracomment>
        <translation>Akute Komplikationen nach Myokardinfarkt</translation>
    </message>
    <message>
        <source>Other acute ischemic heart diseases</source>
        <extracomment>ICD-10 I24</extracomment>
        <translation>Sonstige akute ischämische Herzkrankheit</translation>
    </message>
    <message>
        <source>Chronic ischemic heart disease</source>
        <extracomment>ICD-10 I25</extracomment>
        <translation>Chronische ischämische Herzkrankheit</translation>
    </message>
    <message>
        <source>Pulmonary embolism</source>
        <extracomment>ICD-10 I26</extracomment>
        <translation>Lungenembolie</translation>
    </message>
    <message>
        <source>Other pulmonary heart diseases</source>
        <extracomment>ICD-10 I27</extracomment>
        <translation>Sonstige pulmonale Herzkrankheiten</translation>
    </message>
    <message>
        <source>Other diseases of pulmonary vessels</source>
        <extracomment>ICD-10 I28</extracomment>
        <translation>Sonstige Lungengefäßkrankheiten</translation>
    </message>
    <message>
        <source>Mitral valve disease</source>
        <extracomment>ICD-10 I34</extracomment>
        <translation>Mitralklappenkrankheit</translation>
    </message>
    <message>
        <source>Aortic valve disease</source>
        <extracomment>ICD-10 I35</extracomment>
        <translation>Aortenklappenkrankheit</translation>
    </message>
    <message>
        <source>Nonrheumatic tricuspid valve disorders</source>
        <extracomment>ICD-10 I36</extracomment>
        <translation>Nichtrheumatische Trikuspidalklappenkrankheit</translation>
    </message>
    <message>
        <source>Nonrheumatic pulmonary valve disorders</source>
        <extracomment>ICD-10 I37</extracomment>
        <translation>Nichtrheumatische Pulmonalklappenkrankheit</translation>
    </message>
    <message>
        <source>Heart valve disease, valve not stated</source>
        <extracomment>ICD-10 I38</extracomment>
        <translation>Herzklappenkrankheit, Klappe nicht genannt</translation>
    </message>
    <message>
        <source>Endocarditis and heart valve disorders due to another disease</source>
        <extracomment>ICD-10 I39</extracomment>
        <translation>Endokarditis, Klappenschaden bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Cardiomyopathy</source>
        <extracomment>ICD-10 I42</extracomment>
        <translation>Kardiomyopathie</translation>
    </message>
    <message>
        <source>Cardiomyopathy due to another disease</source>
        <extracomment>ICD-10 I43</extracomment>
        <translation>Kardiomyopathie bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Heart block</source>
        <extracomment>ICD-10 I44</extracomment>
        <translation>AV- oder Linksschenkelblock</translation>
    </message>
    <message>
        <source>Other conduction disorders</source>
        <extracomment>ICD-10 I45</extracomment>
        <translation>Sonstige Erregungsleitungsstörungen</translation>
    </message>
    <message>
        <source>Paroxysmal tachycardia</source>
        <extracomment>ICD-10 I47</extracomment>
        <translation>Paroxysmale Tachykardie</translation>
    </message>
    <message>
        <source>Atrial fibrillation and flutter</source>
        <extracomment>ICD-10 I48</extracomment>
        <translation>Vorhofflimmern und -flattern</translation>
    </message>
    <message>
        <source>Other cardiac arrhythmias</source>
        <extracomment>ICD-10 I49</extracomment>
        <translation>Sonstige Herzrhythmusstörungen</translation>
    </message>
    <message>
        <source>Heart failure</source>
        <extracomment>ICD-10 I50</extracomment>
        <translation>Herzinsuffizienz</translation>
    </message>
    <message>
        <source>Other heart disease</source>
        <extracomment>ICD-10 I51</extracomment>
        <translation>Sonstige Herzkrankheit</translation>
    </message>
    <message>
        <source>Subarachnoid hemorrhage</source>
        <extracomment>ICD-10 I60</extracomment>
        <translation>Subarachnoidalblutung</translation>
    </message>
    <message>
        <source>Intracerebral hemorrhage</source>
        <extracomment>ICD-10 I61</extracomment>
        <translation>Intrazerebrale Blutung</translation>
    </message>
    <message>
        <source>Other intracranial hemorrhage</source>
        <extracomment>ICD-10 I62</extracomment>
        <translation>Sonstige intrakranielle Blutung</translation>
    </message>
    <message>
        <source>Ischemic stroke</source>
        <extracomment>ICD-10 I63</extracomment>
        <translation>Hirninfarkt</translation>
    </message>
    <message>
        <source>Stroke, type not stated</source>
        <extracomment>ICD-10 I64</extracomment>
        <translation>Schlaganfall ohne Typangabe</translation>
    </message>
    <message>
        <source>Carotid or vertebral artery stenosis</source>
        <extracomment>ICD-10 I65</extracomment>
        <translation>Karotis- oder Vertebralisstenose</translation>
    </message>
    <message>
        <source>Cerebral artery stenosis</source>
        <extracomment>ICD-10 I66</extracomment>
        <translation>Hirnarterienstenose</translation>
    </message>
    <message>
        <source>Other cerebrovascular diseases</source>
        <extracomment>ICD-10 I67</extracomment>
        <translation>Sonstige zerebrovaskuläre Krankheiten</translation>
    </message>
    <message>
        <source>Cerebrovascular disorders due to another disease</source>
        <extracomment>ICD-10 I68</extracomment>
        <translation>Hirngefäßstörung bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Late effects of stroke</source>
        <extracomment>ICD-10 I69</extracomment>
        <translation>Schlaganfallfolgen</translation>
    </message>
    <message>
        <source>Atherosclerosis</source>
        <extracomment>ICD-10 I70</extracomment>
        <translation>Atherosklerose</translation>
    </message>
    <message>
        <source>Aortic aneurysm and dissection</source>
        <extracomment>ICD-10 I71</extracomment>
        <translation>Aortenaneurysma und -dissektion</translation>
    </message>
    <message>
        <source>Other aneurysm</source>
        <extracomment>ICD-10 I72</extracomment>
        <translation>Sonstiges Aneurysma</translation>
    </message>
    <message>
        <source>Peripheral vascular disease</source>
        <extracomment>ICD-10 I73</extracomment>
        <translation>Periphere Gefäßkrankheit</translation>
    </message>
    <message>
        <source>Arterial embolism and thrombosis</source>
        <extracomment>ICD-10 I74</extracomment>
        <translation>Arterielle Embolie und Thrombose</translation>
    </message>
    <message>
        <source>Other disorders of arteries and arterioles</source>
        <extracomment>ICD-10 I77</extracomment>
        <translation>Sonstige Arterienkrankheiten</translation>
    </message>
    <message>
        <source>Arterial disorder due to another disease</source>
        <extracomment>ICD-10 I79</extracomment>
        <translation>Arterienschaden bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Venous thrombosis</source>
        <extracomment>ICD-10 I82</extracomment>
        <translation>Venenthrombose</translation>
    </message>
    <message>
        <source>Varicose veins of lower extremities</source>
        <extracomment>ICD-10 I83</extracomment>
        <translation>Beinvarizen</translation>
    </message>
    <message>
        <source>Esophageal varices</source>
        <extracomment>ICD-10 I85</extracomment>
        <translation>Ösophagusvarizen</translation>
    </message>
    <message>
        <source>Other disorders of veins</source>
        <extracomment>ICD-10 I87</extracomment>
        <translation>Sonstige Venenkrankheiten</translation>
    </message>
    <message>
        <source>Lymphedema or other lymphatic disorder</source>
        <extracomment>ICD-10 I89</extracomment>
        <translation>Lymphödem, andere Lymphgefäßkrankheit</translation>
    </message>
    <message>
        <source>Hypotension</source>
        <extracomment>ICD-10 I95</extracomment>
        <translation>Hypotonie</translation>
    </message>
    <message>
        <source>Upper respiratory infection</source>
        <extracomment>ICD-10 J06</extracomment>
        <translation>Infekt der oberen Atemwege</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <extracomment>ICD-10 J18</extracomment>
        <translation>Pneumonie</translation>
    </message>
    <message>
        <source>Acute bronchitis</source>
        <extracomment>ICD-10 J20</extracomment>
        <translation>Akute Bronchitis</translation>
    </message>
    <message>
        <source>Allergic or vasomotor rhinitis</source>
        <extracomment>ICD-10 J30</extracomment>
        <translation>Allergische oder vasomotorische Rhinitis</translation>
    </message>
    <message>
        <source>Chronic rhinitis, nasopharyngitis and pharyngitis</source>
        <extracomment>ICD-10 J31</extracomment>
        <translation>Chronische Rhinitis oder Pharyngitis</translation>
    </message>
    <message>
        <source>Chronic sinusitis</source>
        <extracomment>ICD-10 J32</extracomment>
        <translation>Chronische Sinusitis</translation>
    </message>
    <message>
        <source>Nasal polyp</source>
        <extracomment>ICD-10 J33</extracomment>
        <translation>Nasenpolyp</translation>
    </message>
    <message>
        <source>Chronic tonsil or adenoid disease</source>
        <extracomment>ICD-10 J35</extracomment>
        <translation>Chronische Mandelkrankheit</translation>
    </message>
    <message>
        <source>Simple and mucopurulent chronic bronchitis</source>
        <extracomment>ICD-10 J41</extracomment>
        <translation>Einfache oder eitrige chronische Bronchitis</translation>
    </message>
    <message>
        <source>Chronic bronchitis</source>
        <extracomment>ICD-10 J42</extracomment>
        <translation>Chronische Bronchitis</translation>
    </message>
    <message>
        <source>Emphysema</source>
        <extracomment>ICD-10 J43</extracomment>
        <translation>Emphysem</translation>
    </message>
    <message>
        <source>COPD</source>
        <extracomment>ICD-10 J44</extracomment>
        <translation>COPD</translation>
    </message>
    <message>
        <source>Asthma</source>
        <extracomment>ICD-10 J45</extracomment>
        <translation>Asthma</translation>
    </message>
    <message>
        <source>Bronchiectasis</source>
        <extracomment>ICD-10 J47</extracomment>
        <translation>Bronchiektasen</translation>
    </message>
    <message>
        <source>Other interstitial pulmonary diseases</source>
        <extracomment>ICD-10 J84</extracomment>
        <translation>Sonstige interstitielle Lungenkrankheiten</translation>
    </message>
    <message>
        <source>Pleural effusion</source>
        <extracomment>ICD-10 J90</extracomment>
        <translation>Pleuraerguss</translation>
    </message>
    <message>
        <source>Respiratory failure</source>
        <extracomment>ICD-10 J96</extracomment>
        <translation>Respiratorische Insuffizienz</translation>
    </message>
    <message>
        <source>Other respiratory disorders</source>
        <extracomment>ICD-10 J98</extracomment>
        <translation>Sonstige Atemwegskrankheiten</translation>
    </message>
    <message>
        <source>Esophagitis</source>
        <extracomment>ICD-10 K20</extracomment>
        <translation>Ösophagitis</translation>
    </message>
    <message>
        <source>Gastro-esophageal reflux disease</source>
        <extracomment>ICD-10 K21</extracomment>
        <translation>Refluxkrankheit</translation>
    </message>
    <message>
        <source>Other diseases of esophagus</source>
        <extracomment>ICD-10 K22</extracomment>
        <translation>Sonstige Ösophaguskrankheiten</translation>
    </message>
    <message>
        <source>Gastric ulcer</source>
        <extracomment>ICD-10 K25</extracomment>
        <translation>Magenulkus</translation>
    </message>
    <message>
        <source>Duodenal ulcer</source>
        <extracomment>ICD-10 K26</extracomment>
        <translation>Duodenalulkus</translation>
    </message>
    <message>
        <source>Peptic ulcer, site unspecified</source>
        <extracomment>ICD-10 K27</extracomment>
        <translation>Peptisches Ulkus, Sitz n. n. bez.</translation>
    </message>
    <message>
        <source>Gastrojejunal ulcer</source>
        <extracomment>ICD-10 K28</extracomment>
        <translation>Gastrojejunales Ulkus</translation>
    </message>
    <message>
        <source>Gastritis and duodenitis</source>
        <extracomment>ICD-10 K29</extracomment>
        <translation>Gastritis und Duodenitis</translation>
    </message>
    <message>
        <source>Functional dyspepsia</source>
        <extracomment>ICD-10 K30</extracomment>
        <translation>Funktionelle Dyspepsie</translation>
    </message>
    <message>
        <source>Other diseases of stomach and duodenum</source>
        <extracomment>ICD-10 K31</extracomment>
        <translation>Sonstige Magen- und Duodenalkrankheiten</translation>
    </message>
    <message>
        <source>Diaphragmatic hernia</source>
        <extracomment>ICD-10 K44</extracomment>
        <translation>Zwerchfellhernie</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <extracomment>ICD-10 K50</extracomment>
        <translation>Morbus Crohn</translation>
    </message>
    <message>
        <source>Ulcerative colitis</source>
        <extracomment>ICD-10 K51</extracomment>
        <translation>Colitis ulcerosa</translation>
    </message>
    <message>
        <source>Other noninfective gastroenteritis and colitis</source>
        <extracomment>ICD-10 K52</extracomment>
        <translation>Nichtinfektiöse Gastroenteritis und Kolitis</translation>
    </message>
    <message>
        <source>Vascular disorders of intestine</source>
        <extracomment>ICD-10 K55</extracomment>
        <translation>Gefäßkrankheiten des Darms</translation>
    </message>
    <message>
        <source>Diverticular disease</source>
        <extracomment>ICD-10 K57</extracomment>
        <translation>Divertikelkrankheit</translation>
    </message>
    <message>
        <source>Irritable bowel syndrome</source>
        <extracomment>ICD-10 K58</extracomment>
        <translation>Reizdarmsyndrom</translation>
    </message>
    <message>
        <source>Constipation or other functional bowel disorder</source>
        <extracomment>ICD-10 K59</extracomment>
        <translation>Obstipation, andere funktionelle Darmstörung</translation>
    </message>
    <message>
        <source>Alcoholic liver disease</source>
        <extracomment>ICD-10 K70</extracomment>
        <translation>Alkoholische Leberkrankheit</translation>
    </message>
    <message>
        <source>Toxic liver disease</source>
        <extracomment>ICD-10 K71</extracomment>
        <translation>Toxische Leberkrankheit</translation>
    </message>
    <message>
        <source>Hepatic failure</source>
        <extracomment>ICD-10 K72</extracomment>
        <translation>Leberversagen</translation>
    </message>
    <message>
        <source>Chronic hepatitis</source>
        <extracomment>ICD-10 K73</extracomment>
        <translation>Chronische Hepatitis</translation>
    </message>
    <message>
        <source>Fibrosis and cirrhosis of liver</source>
        <extracomment>ICD-10 K74</extracomment>
        <translation>Leberfibrose und -zirrhose</translation>
    </message>
    <message>
        <source>Other inflammatory liver diseases</source>
        <extracomment>ICD-10 K75</extracomment>
        <translation>Sonstige entzündliche Leberkrankheiten</translation>
    </message>
    <message>
        <source>Fatty liver or other liver disease</source>
        <extracomment>ICD-10 K76</extracomment>
        <translation>Fettleber oder andere Leberkrankheit</translation>
    </message>
    <message>
        <source>Gallstones</source>
        <extracomment>ICD-10 K80</extracomment>
        <translation>Gallensteine</translation>
    </message>
    <message>
        <source>Cholecystitis</source>
        <extracomment>ICD-10 K81</extracomment>
        <translation>Cholezystitis</translation>
    </message>
    <message>
        <source>Other diseases of gallbladder</source>
        <extracomment>ICD-10 K82</extracomment>
        <translation>Sonstige Gallenblasenkrankheiten</translation>
    </message>
    <message>
        <source>Other diseases of biliary tract</source>
        <extracomment>ICD-10 K83</extracomment>
        <translation>Sonstige Gallenwegskrankheiten</translation>
    </message>
    <message>
        <source>Other diseases of pancreas</source>
        <extracomment>ICD-10 K86</extracomment>
        <translation>Sonstige Pankreaskrankheiten</translation>
    </message>
    <message>
        <source>Intestinal malabsorption</source>
        <extracomment>ICD-10 K90</extracomment>
        <translation>Malabsorption</translation>
    </message>
    <message>
        <source>Atopic dermatitis</source>
        <extracomment>ICD-10 L20</extracomment>
        <translation>Atopisches Ekzem</translation>
    </message>
    <message>
        <source>Seborrheic dermatitis</source>
        <extracomment>ICD-10 L21</extracomment>
        <translation>Seborrhoisches Ekzem</translation>
    </message>
    <message>
        <source>Lichen simplex chronicus and prurigo</source>
        <extracomment>ICD-10 L28</extracomment>
        <translation>Lichen simplex und Prurigo</translation>
    </message>
    <message>
        <source>Psoriasis</source>
        <extracomment>ICD-10 L40</extracomment>
        <translation>Psoriasis</translation>
    </message>
    <message>
        <source>Rosacea</source>
        <extracomment>ICD-10 L71</extracomment>
        <translation>Rosazea</translation>
    </message>
    <message>
        <source>Pressure ulcer</source>
        <extracomment>ICD-10 L89</extracomment>
        <translation>Dekubitus</translation>
    </message>
    <message>
        <source>Lupus erythematosus</source>
        <extracomment>ICD-10 L93</extracomment>
        <translation>Lupus erythematodes</translation>
    </message>
    <message>
        <source>Other localized connective tissue disorders</source>
        <extracomment>ICD-10 L94</extracomment>
        <translation>Sonstige lokale Bindegewebskrankheiten</translation>
    </message>
    <message>
        <source>Chronic leg ulcer</source>
        <extracomment>ICD-10 L97</extracomment>
        <translation>Ulcus cruris</translation>
    </message>
    <message>
        <source>Other skin disorders</source>
        <extracomment>ICD-10 L98</extracomment>
        <translation>Sonstige Hautkrankheiten</translation>
    </message>
    <message>
        <source>Rheumatoid arthritis with rheumatoid factor</source>
        <extracomment>ICD-10 M05</extracomment>
        <translation>Seropositive rheumatoide Arthritis</translation>
    </message>
    <message>
        <source>Rheumatoid arthritis</source>
        <extracomment>ICD-10 M06</extracomment>
        <translation>Rheumatoide Arthritis</translation>
    </message>
    <message>
        <source>Juvenile arthritis</source>
        <extracomment>ICD-10 M08</extracomment>
        <translation>Juvenile Arthritis</translation>
    </message>
    <message>
        <source>Gout</source>
        <extracomment>ICD-10 M10</extracomment>
        <translation>Gicht</translation>
    </message>
    <message>
        <source>Other crystal arthropathies</source>
        <extracomment>ICD-10 M11</extracomment>
        <translation>Sonstige Kristallarthropathien</translation>
    </message>
    <message>
        <source>Other arthropathy</source>
        <extracomment>ICD-10 M12</extracomment>
        <translation>Sonstige Arthropathie</translation>
    </message>
    <message>
        <source>Other arthritis</source>
        <extracomment>ICD-10 M13</extracomment>
        <translation>Sonstige Arthritis</translation>
    </message>
    <message>
        <source>Arthropathy due to another disease</source>
        <extracomment>ICD-10 M14</extracomment>
        <translation>Arthropathie bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Polyosteoarthritis</source>
        <extracomment>ICD-10 M15</extracomment>
        <translation>Polyarthrose</translation>
    </message>
    <message>
        <source>Osteoarthritis of hip</source>
        <extracomment>ICD-10 M16</extracomment>
        <translation>Koxarthrose</translation>
    </message>
    <message>
        <source>Osteoarthritis of knee</source>
        <extracomment>ICD-10 M17</extracomment>
        <translation>Gonarthrose</translation>
    </message>
    <message>
        <source>Osteoarthritis of first carpometacarpal joint</source>
        <extracomment>ICD-10 M18</extracomment>
        <translation>Rhizarthrose</translation>
    </message>
    <message>
        <source>Osteoarthritis</source>
        <extracomment>ICD-10 M19</extracomment>
        <translation>Arthrose</translation>
    </message>
    <message>
        <source>Chronic gout</source>
        <extracomment>ICD-10 M1A</extracomment>
        <translation>Chronische Gicht</translation>
    </message>
    <message>
        <source>Joint pain or other joint disorder</source>
        <extracomment>ICD-10 M25</extracomment>
        <translation>Gelenkschmerz, andere Gelenkkrankheit</translation>
    </message>
    <message>
        <source>Other necrotizing vasculopathies</source>
        <extracomment>ICD-10 M31</extracomment>
        <translation>Sonstige nekrotisierende Vaskulopathien</translation>
    </message>
    <message>
        <source>Systemic lupus erythematosus</source>
        <extracomment>ICD-10 M32</extracomment>
        <translation>Systemischer Lupus erythematodes</translation>
    </message>
    <message>
        <source>Dermatopolymyositis</source>
        <extracomment>ICD-10 M33</extracomment>
        <translation>Dermato- oder Polymyositis</translation>
    </message>
    <message>
        <source>Systemic sclerosis</source>
        <extracomment>ICD-10 M34</extracomment>
        <translation>Systemische Sklerose</translation>
    </message>
    <message>
        <source>Other systemic involvement of connective tissue</source>
        <extracomment>ICD-10 M35</extracomment>
        <translation>Sonstige systemische Bindegewebskrankheit</translation>
    </message>
    <message>
        <source>Kyphosis and lordosis</source>
        <extracomment>ICD-10 M40</extracomment>
        <translation>Kyphose und Lordose</translation>
    </message>
    <message>
        <source>Scoliosis</source>
        <extracomment>ICD-10 M41</extracomment>
        <translation>Skoliose</translation>
    </message>
    <message>
        <source>Other deforming dorsopathies</source>
        <extracomment>ICD-10 M43</extracomment>
        <translation>Sonstige Wirbelsäulendeformitäten</translation>
    </message>
    <message>
        <source>Ankylosing spondylitis</source>
        <extracomment>ICD-10 M45</extracomment>
        <translation>Spondylitis ankylosans</translation>
    </message>
    <message>
        <source>Other inflammatory spondylopathies</source>
        <extracomment>ICD-10 M46</extracomment>
        <translation>Sonstige entzündliche Spondylopathien</translation>
    </message>
    <message>
        <source>Spondylosis</source>
        <extracomment>ICD-10 M47</extracomment>
        <translation>Spondylose</translation>
    </message>
    <message>
        <source>Other spondylopathies</source>
        <extracomment>ICD-10 M48</extracomment>
        <translation>Sonstige Spondylopathien</translation>
    </message>
    <message>
        <source>Cervical disc disorders</source>
        <extracomment>ICD-10 M50</extracomment>
        <translation>Zervikale Bandscheibenschäden</translation>
    </message>
    <message>
        <source>Thoracic or lumbar disc disorder</source>
        <extracomment>ICD-10 M51</extracomment>
        <translation>Thorakaler oder lumbaler Bandscheibenschaden</translation>
    </message>
    <message>
        <source>Other dorsopathies</source>
        <extracomment>ICD-10 M53</extracomment>
        <translation>Sonstige Rückenkrankheiten</translation>
    </message>
    <message>
        <source>Back or neck pain</source>
        <extracomment>ICD-10 M54</extracomment>
        <translation>Rücken- oder Nackenschmerz</translation>
    </message>
    <message>
        <source>Osteoporosis with current pathological fracture</source>
        <extracomment>ICD-10 M80</extracomment>
        <translation>Osteoporose mit pathologischer Fraktur</translation>
    </message>
    <message>
        <source>Osteoporosis</source>
        <extracomment>ICD-10 M81</extracomment>
        <translation>Osteoporose</translation>
    </message>
    <message>
        <source>Other disorders of bone density and structure</source>
        <extracomment>ICD-10 M85</extracomment>
        <translation>Sonstige Störungen der Knochendichte und -struktur</translation>
    </message>
    <message>
        <source>Osteomyelitis</source>
        <extracomment>ICD-10 M86</extracomment>
        <translation>Osteomyelitis</translation>
    </message>
    <message>
        <source>Osteitis deformans</source>
        <extracomment>ICD-10 M88</extracomment>
        <translation>Morbus Paget des Knochens</translation>
    </message>
    <message>
        <source>Chronic nephritic syndrome</source>
        <extracomment>ICD-10 N03</extracomment>
        <translation>Chronisches nephritisches Syndrom</translation>
    </message>
    <message>
        <source>Nephrotic syndrome</source>
        <extracomment>ICD-10 N04</extracomment>
        <translation>Nephrotisches Syndrom</translation>
    </message>
    <message>
        <source>Unspecified nephritic syndrome</source>
        <extracomment>ICD-10 N05</extracomment>
        <translation>Nephritisches Syndrom, n. n. bez.</translation>
    </message>
    <message>
        <source>Glomerular disorder due to another disease</source>
        <extracomment>ICD-10 N08</extracomment>
        <translation>Glomerulopathie bei anderer Krankheit</translation>
    </message>
    <message>
        <source>Obstructive and reflux uropathy</source>
        <extracomment>ICD-10 N13</extracomment>
        <translation>Obstruktive und Refluxuropathie</translation>
    </message>
    <message>
        <source>Kidney infection or tubulo-interstitial disease</source>
        <extracomment>ICD-10 N15</extracomment>
        <translation>Niereninfektion, tubulointerstitielle Krankheit</translation>
    </message>
    <message>
        <source>Acute kidney failure</source>
        <extracomment>ICD-10 N17</extracomment>
        <translation>Akutes Nierenversagen</translation>
    </message>
    <message>
        <source>Chronic kidney disease</source>
        <extracomment>ICD-10 N18</extracomment>
        <translation>Chronische Nierenkrankheit</translation>
    </message>
    <message>
        <source>Kidney failure, unspecified</source>
        <extracomment>ICD-10 N19</extracomment>
        <translation>Niereninsuffizienz, n. n. bez.</translation>
    </message>
    <message>
        <source>Kidney or ureter stone</source>
        <extracomment>ICD-10 N20</extracomment>
        <translation>Nieren- oder Harnleiterstein</translation>
    </message>
    <message>
        <source>Disorders resulting from impaired renal tubular function</source>
        <extracomment>ICD-10 N25</extracomment>
        <translation>Folgen gestörter Tubulusfunktion</translation>
    </message>
    <message>
        <source>Other disorders of kidney and ureter</source>
        <extracomment>ICD-10 N28</extracomment>
        <translation>Sonstige Nieren- und Harnleiterkrankheiten</translation>
    </message>
    <message>
        <source>Cystitis</source>
        <extracomment>ICD-10 N30</extracomment>
        <translation>Zystitis</translation>
    </message>
    <message>
        <source>Neuromuscular dysfunction of bladder</source>
        <extracomment>ICD-10 N31</extracomment>
        <translation>Neurogene Blasenstörung</translation>
    </message>
    <message>
        <source>Other disorders of bladder</source>
        <extracomment>ICD-10 N32</extracomment>
        <translation>Sonstige Harnblasenkrankheiten</translation>
    </message>
    <message>
        <source>Urethral stricture</source>
        <extracomment>ICD-10 N35</extracomment>
        <translation>Harnröhrenstriktur</translation>
    </message>
    <message>
        <source>Urinary infection or incontinence</source>
        <extracomment>ICD-10 N39</extracomment>
        <translation>Harnwegsinfekt oder Inkontinenz</translation>
    </message>
    <message>
        <source>Benign prostatic hyperplasia</source>
        <extracomment>ICD-10 N40</extracomment>
        <translation>Benigne Prostatahyperplasie</translation>
    </message>
    <message>
        <source>Inflammatory diseases of prostate</source>
        <extracomment>ICD-10 N41</extracomment>
        <translation>Prostataentzündung</translation>
    </message>
    <message>
        <source>Other disorders of prostate</source>
        <extracomment>ICD-10 N42</extracomment>
        <translation>Sonstige Prostatakrankheiten</translation>
    </message>
    <message>
        <source>Erectile dysfunction</source>
        <extracomment>ICD-10 N52</extracomment>
        <translation>Erektile Dysfunktion</translation>
    </message>
    <message>
        <source>Benign mammary dysplasia</source>
        <extracomment>ICD-10 N60</extracomment>
        <translation>Gutartige Mammadysplasie</translation>
    </message>
    <message>
        <source>Endometriosis</source>
        <extracomment>ICD-10 N80</extracomment>
        <translation>Endometriose</translation>
    </message>
    <message>
        <source>Female genital prolapse</source>
        <extracomment>ICD-10 N81</extracomment>
        <translation>Genitalprolaps der Frau</translation>
    </message>
    <message>
        <source>Other noninflammatory disorders of vagina</source>
        <extracomment>ICD-10 N89</extracomment>
        <translation>Sonstige nichtentzündliche Vaginalkrankheiten</translation>
    </message>
    <message>
        <source>Heavy or irregular periods</source>
        <extracomment>ICD-10 N92</extracomment>
        <translation>Starke oder unregelmäßige Menstruation</translation>
    </message>
    <message>
        <source>Other abnormal uterine and vaginal bleeding</source>
        <extracomment>ICD-10 N93</extracomment>
        <translation>Sonstige abnorme Uterus- oder Vaginalblutung</translation>
    </message>
    <message>
        <source>Menstrual or pelvic pain</source>
        <extracomment>ICD-10 N94</extracomment>
        <translation>Menstruations- oder Unterbauchschmerz</translation>
    </message>
    <message>
        <source>Menopausal disorders</source>
        <extracomment>ICD-10 N95</extracomment>
        <translation>Klimakterische Störungen</translation>
    </message>
    <message>
        <source>Female infertility</source>
        <extracomment>ICD-10 N97</extracomment>
        <translation>Sterilität der Frau</translation>
    </message>
    <message>
        <source>Abnormalities of heart beat</source>
        <extracomment>ICD-10 R00</extracomment>
        <translation>Störungen des Herzschlags</translation>
    </message>
    <message>
        <source>Cough</source>
        <extracomment>ICD-10 R05</extracomment>
        <translation>Husten</translation>
    </message>
    <message>
        <source>Abnormalities of gait and mobility</source>
        <extracomment>ICD-10 R26</extracomment>
        <translation>Gang- und Mobilitätsstörungen</translation>
    </message>
    <message>
        <source>Malaise and fatigue</source>
        <extracomment>ICD-10 R53</extracomment>
        <translation>Unwohlsein und Ermüdung</translation>
    </message>
    <message>
        <source>Edema</source>
        <extracomment>ICD-10 R60</extracomment>
        <translation>Ödem</translation>
    </message>
    <message>
        <source>Elevated blood glucose level</source>
        <extracomment>ICD-10 R73</extracomment>
        <translation>Erhöhter Blutzucker</translation>
    </message>
    <message>
        <source>Fracture of femur</source>
        <extracomment>ICD-10 S72</extracomment>
        <translation>Femurfraktur</translation>
    </message>
    <message>
        <source>Problems related to lifestyle</source>
        <extracomment>ICD-10 Z72</extracomment>
        <translation>Probleme der Lebensführung</translation>
    </message>
    <message>
        <source>Long term drug therapy</source>
        <extracomment>ICD-10 Z79</extracomment>
        <translation>Langzeitmedikation</translation>
    </message>
    <message>
        <source>History of certain other diseases</source>
        <extracomment>ICD-10 Z86</extracomment>
        <translation>Andere Krankheiten in der Anamnese</translation>
    </message>
    <message>
        <source>Presence of cardiac and vascular implants and grafts</source>
        <extracomment>ICD-10 Z95</extracomment>
        <translation>Herz- oder Gefäßimplantat</translation>
    </message>
    <message>
        <source>Dependence on enabling machines and devices</source>
        <extracomment>ICD-10 Z99</extracomment>
        <translation>Abhängigkeit von Geräten</translation>
    </message>
</context>
<context>
    <name>FirstCheck</name>
    <message>
        <source>Hepatitis B surface antigen, hepatitis C antibody, liver enzymes</source>
        <extracomment>ICD-10 B18 B19</extracomment>
        <translation>HBs-Antigen, Hepatitis-C-Antikörper, Leberwerte</translation>
    </message>
    <message>
        <source>Ask about dysphagia and weight loss; blood count; gastroscopy if present</source>
        <extracomment>ICD-10 C15 C16</extracomment>
        <translation>Nach Dysphagie und Gewichtsverlust fragen; Blutbild; falls vorhanden Gastroskopie</translation>
    </message>
    <message>
        <source>Ask about bleeding and bowel habit; faecal immunochemical test, blood count</source>
        <extracomment>ICD-10 C18 C19 C20</extracomment>
        <translation>Nach Blutung und Stuhlgewohnheiten fragen; iFOBT, Blutbild</translation>
    </message>
    <message>
        <source>Liver enzymes and liver ultrasound</source>
        <extracomment>ICD-10 C22</extracomment>
        <translation>Leberwerte und Lebersonografie</translation>
    </message>
    <message>
        <source>Ask about weight loss, jaundice and back pain; liver enzymes; imaging if present</source>
        <extracomment>ICD-10 C25</extracomment>
        <translation>Nach Gewichtsverlust, Ikterus und Rückenschmerz fragen; Leberwerte; falls vorhanden Bildgebung</translation>
    </message>
    <message>
        <source>Smoking history and chest symptoms; chest X-ray; screening eligibility</source>
        <extracomment>ICD-10 C34</extracomment>
        <translation>Raucheranamnese und Thoraxsymptome; Röntgen-Thorax; Eignung zur Früherkennung</translation>
    </message>
    <message>
        <source>Skin examination, with dermoscopy of changing lesions</source>
        <extracomment>ICD-10 C43 C44 D03</extracomment>
        <translation>Hautuntersuchung, Dermatoskopie sich verändernder Läsionen</translation>
    </message>
    <message>
        <source>Ask about breast changes; check that mammography is up to date</source>
        <extracomment>ICD-10 C50 D05</extracomment>
        <translation>Nach Brustveränderungen fragen; prüfen, ob die Mammografie aktuell ist</translation>
    </message>
    <message>
        <source>Check that cervical screening is up to date</source>
        <extracomment>ICD-10 C53 D06</extracomment>
        <translation>Prüfen, ob die Zervixkarzinom-Früherkennung aktuell ist</translation>
    </message>
    <message>
        <source>Ask about postmenopausal bleeding; pelvic ultrasound if present</source>
        <extracomment>ICD-10 C54</extracomment>
        <translation>Nach postmenopausaler Blutung fragen; falls vorhanden Beckensonografie</translation>
    </message>
    <message>
        <source>Ask about persistent bloating and pelvic pain; CA-125 if present</source>
        <extracomment>ICD-10 C56</extracomment>
        <translation>Nach anhaltendem Blähbauch und Unterbauchschmerz fragen; falls vorhanden CA-125</translation>
    </message>
    <message>
        <source>Ask about urinary symptoms; discuss PSA testing</source>
        <extracomment>ICD-10 C61</extracomment>
        <translation>Nach Miktionsbeschwerden fragen; PSA-Test besprechen</translation>
    </message>
    <message>
        <source>Ask about visible blood in the urine; urinalysis</source>
        <extracomment>ICD-10 C64 C65 C66 C67</extracomment>
        <translation>Nach sichtbarem Blut im Urin fragen; Urinstatus</translation>
    </message>
    <message>
        <source>Ask about weight loss and new pain; review cancer follow-up</source>
        <extracomment>ICD-10 C77 C78 C79 C80</extracomment>
        <translation>Nach Gewichtsverlust und neuen Schmerzen fragen; Tumornachsorge prüfen</translation>
    </message>
    <message>
        <source>Examine lymph nodes and spleen; blood count, LDH</source>
        <extracomment>ICD-10 C81 C82 C83 C84 C85</extracomment>
        <translation>Lymphknoten und Milz untersuchen; Blutbild, LDH</translation>
    </message>
    <message>
        <source>Blood count, calcium, creatinine, serum protein electrophoresis</source>
        <extracomment>ICD-10 C88 C90 D47</extracomment>
        <translation>Blutbild, Kalzium, Kreatinin, Serumelektrophorese</translation>
    </message>
    <message>
        <source>Blood count with differential and film</source>
        <extracomment>ICD-10 C91 C92 C95 D45 D46 D61 D69 D70 D72 D75</extracomment>
        <translation>Differenzialblutbild mit Ausstrich</translation>
    </message>
    <message>
        <source>Menstrual and pain history; blood count; pelvic examination or ultrasound</source>
        <extracomment>ICD-10 D25 N80 N92 N94</extracomment>
        <translation>Zyklus- und Schmerzanamnese; Blutbild; gynäkologische Untersuchung oder Sonografie</translation>
    </message>
    <message>
        <source>Blood count and ferritin</source>
        <extracomment>ICD-10 D50 D62 D63 D64</extracomment>
        <translation>Blutbild und Ferritin</translation>
    </message>
    <message>
        <source>Blood count, vitamin B12 and folate</source>
        <extracomment>ICD-10 D51 D52 D53 E53</extracomment>
        <translation>Blutbild, Vitamin B12 und Folsäure</translation>
    </message>
    <message>
        <source>Blood count and haemoglobin electrophoresis</source>
        <extracomment>ICD-10 D56 D57</extracomment>
        <translation>Blutbild und Hämoglobin-Elektrophorese</translation>
    </message>
    <message>
        <source>Blood count, reticulocytes, bilirubin, LDH, haptoglobin</source>
        <extracomment>ICD-10 D59</extracomment>
        <translation>Blutbild, Retikulozyten, Bilirubin, LDH, Haptoglobin</translation>
    </message>
    <message>
        <source>Bleeding, clotting and medication history; platelets, PT and aPTT</source>
        <extracomment>ICD-10 D66 D68</extracomment>
        <translation>Blutungs-, Thrombose- und Medikamentenanamnese; Thrombozyten, Quick/INR und aPTT</translation>
    </message>
    <message>
        <source>Infection history; blood count and immunoglobulins</source>
        <extracomment>ICD-10 D80 D83 D84</extracomment>
        <translation>Infektanamnese; Blutbild und Immunglobuline</translation>
    </message>
    <message>
        <source>Ask about cough and breathlessness; chest X-ray and spirometry</source>
        <extracomment>ICD-10 D86 J47 J84</extracomment>
        <translation>Nach Husten und Atemnot fragen; Röntgen-Thorax und Spirometrie</translation>
    </message>
    <message>
        <source>Palpate the neck; TSH; ultrasound if a nodule is felt</source>
        <extracomment>ICD-10 E01 E04</extracomment>
        <translation>Hals abtasten; TSH; Sonografie bei tastbarem Knoten</translation>
    </message>
    <message>
        <source>TSH, then free T4 if abnormal</source>
        <extracomment>ICD-10 E03 E05 E06 E07 E89</extracomment>
        <translation>TSH, falls auffällig dann fT4</translation>
    </message>
    <message>
        <source>HbA1c or fasting glucose</source>
        <extracomment>ICD-10 E08 E10 E11 E13</extracomment>
        <translation>HbA1c oder Nüchternglukose</translation>
    </message>
    <message>
        <source>Review glucose-lowering drugs; glucose during symptoms</source>
        <extracomment>ICD-10 E16</extracomment>
        <translation>Antidiabetika prüfen; Glukose während der Symptome</translation>
    </message>
    <message>
        <source>Calcium, phosphate and parathyroid hormone</source>
        <extracomment>ICD-10 E20 E21</extracomment>
        <translation>Kalzium, Phosphat und Parathormon</translation>
    </message>
    <message>
        <source>Sodium, prolactin, TSH with free T4, morning cortisol</source>
        <extracomment>ICD-10 E22 E23</extracomment>
        <translation>Natrium, Prolaktin, TSH mit fT4, Morgenkortisol</translation>
    </message>
    <message>
        <source>Review steroid use; blood pressure, electrolytes, cortisol testing</source>
        <extracomment>ICD-10 E24 E27</extracomment>
        <translation>Steroideinnahme prüfen; Blutdruck, Elektrolyte, Kortisoldiagnostik</translation>
    </message>
    <message>
        <source>Blood pressure, potassium, creatinine; aldosterone-renin ratio</source>
        <extracomment>ICD-10 E26 I15</extracomment>
        <translation>Blutdruck, Kalium, Kreatinin; Aldosteron-Renin-Quotient</translation>
    </message>
    <message>
        <source>Menstrual history; FSH, LH and testosterone</source>
        <extracomment>ICD-10 E28</extracomment>
        <translation>Zyklusanamnese; FSH, LH und Testosteron</translation>
    </message>
    <message>
        <source>Ask about symptoms; morning testosterone</source>
        <extracomment>ICD-10 E29</extracomment>
        <translation>Nach Symptomen fragen; morgendliches Testosteron</translation>
    </message>
    <message>
        <source>Ask about hormonal symptoms; test only as they suggest</source>
        <extracomment>ICD-10 E34</extracomment>
        <translation>Nach hormonellen Symptomen fragen; nur gezielt testen</translation>
    </message>
    <message>
        <source>Weight trend, BMI and a nutrition screen</source>
        <extracomment>ICD-10 E43 E44 E46 E63</extracomment>
        <translation>Gewichtsverlauf, BMI und Ernährungsscreening</translation>
    </message>
    <message>
        <source>Risk factors for deficiency; 25-hydroxyvitamin D and calcium if present</source>
        <extracomment>ICD-10 E55</extracomment>
        <translation>Risikofaktoren für einen Mangel; falls vorhanden 25-OH-Vitamin D und Kalzium</translation>
    </message>
    <message>
        <source>BMI and waist circumference</source>
        <extracomment>ICD-10 E65 E66</extracomment>
        <translation>BMI und Taillenumfang</translation>
    </message>
    <message>
        <source>Lipid profile</source>
        <extracomment>ICD-10 E78</extracomment>
        <translation>Lipidprofil</translation>
    </message>
    <message>
        <source>Calcium, phosphate, magnesium; ferritin and transferrin saturation</source>
        <extracomment>ICD-10 E83</extracomment>
        <translation>Kalzium, Phosphat, Magnesium; Ferritin und Transferrinsättigung</translation>
    </message>
    <message>
        <source>Electrolytes and creatinine; review diuretics</source>
        <extracomment>ICD-10 E86 E87</extracomment>
        <translation>Elektrolyte und Kreatinin; Diuretika prüfen</translation>
    </message>
    <message>
        <source>Waist, blood pressure, lipids, HbA1c and albumin</source>
        <extracomment>ICD-10 E88</extracomment>
        <translation>Taillenumfang, Blutdruck, Lipide, HbA1c und Albumin</translation>
    </message>
    <message>
        <source>Brief cognitive test and a relative&apos;s account; TSH, vitamin B12</source>
        <extracomment>ICD-10 F01 F02 F03 G30 G31</extracomment>
        <translation>Kognitiver Kurztest und Fremdanamnese; TSH, Vitamin B12</translation>
    </message>
    <message>
        <source>Attention and cognition screen; review medication</source>
        <extracomment>ICD-10 F05 F06 F07 F09</extracomment>
        <translation>Aufmerksamkeit und Kognition testen; Medikation prüfen</translation>
    </message>
    <message>
        <source>AUDIT-C questionnaire</source>
        <extracomment>ICD-10 F10</extracomment>
        <translation>AUDIT-C-Fragebogen</translation>
    </message>
    <message>
        <source>Ask about drug use, prescribed drugs included</source>
        <extracomment>ICD-10 F11 F12 F13 F14 F15 F16 F19</extracomment>
        <translation>Nach Substanzkonsum fragen, auch nach verordneten Mitteln</translation>
    </message>
    <message>
        <source>Ask about tobacco and nicotine use</source>
        <extracomment>ICD-10 F17</extracomment>
        <translation>Nach Tabak- und Nikotinkonsum fragen</translation>
    </message>
    <message>
        <source>Mental state examination and a relative&apos;s account</source>
        <extracomment>ICD-10 F20 F22 F23 F25 F29</extracomment>
        <translation>Psychopathologischer Befund und Fremdanamnese</translation>
    </message>
    <message>
        <source>Ask about periods of raised mood and little sleep</source>
        <extracomment>ICD-10 F30 F31</extracomment>
        <translation>Nach Phasen gehobener Stimmung mit wenig Schlaf fragen</translation>
    </message>
    <message>
        <source>PHQ-2, then PHQ-9; ask about suicidal thoughts</source>
        <extracomment>ICD-10 F32 F33 F34 F39</extracomment>
        <translation>PHQ-2, dann PHQ-9; nach Suizidgedanken fragen</translation>
    </message>
    <message>
        <source>GAD-2, then GAD-7</source>
        <extracomment>ICD-10 F40 F41</extracomment>
        <translation>GAD-2, dann GAD-7</translation>
    </message>
    <message>
        <source>Ask about obsessions and compulsions</source>
        <extracomment>ICD-10 F42</extracomment>
        <translation>Nach Zwangsgedanken und Zwangshandlungen fragen</translation>
    </message>
    <message>
        <source>Ask about stressful events; trauma screen such as PC-PTSD-5</source>
        <extracomment>ICD-10 F43</extracomment>
        <translation>Nach belastenden Ereignissen fragen; Traumascreening, etwa PC-PTSD-5</translation>
    </message>
    <message>
        <source>Psychosocial history; screen for depression and anxiety</source>
        <extracomment>ICD-10 F44 F45 F48 F60 F63 F99</extracomment>
        <translation>Psychosoziale Anamnese; Screening auf Depression und Angst</translation>
    </message>
    <message>
        <source>Weight trend and SCOFF questionnaire</source>
        <extracomment>ICD-10 F50</extracomment>
        <translation>Gewichtsverlauf und SCOFF-Fragebogen</translation>
    </message>
    <message>
        <source>Sleep history; STOP-Bang questionnaire for sleep apnoea</source>
        <extracomment>ICD-10 F51 G47</extracomment>
        <translation>Schlafanamnese; STOP-Bang-Fragebogen auf Schlafapnoe</translation>
    </message>
    <message>
        <source>Developmental history, with an account from family or school</source>
        <extracomment>ICD-10 F71 F72 F73 F81 F84</extracomment>
        <translation>Entwicklungsanamnese mit Angaben von Familie oder Schule</translation>
    </message>
    <message>
        <source>Behaviour history from two settings; a rating scale</source>
        <extracomment>ICD-10 F90 F91</extracomment>
        <translation>Verhaltensanamnese aus zwei Lebensbereichen; Beurteilungsskala</translation>
    </message>
    <message>
        <source>Examine gait, tone, speed and tremor; review medication</source>
        <extracomment>ICD-10 G20 G21 G23 G24</extracomment>
        <translation>Gang, Tonus, Bewegungstempo und Tremor untersuchen; Medikation prüfen</translation>
    </message>
    <message>
        <source>Ask about tremor and restless legs; ferritin, TSH</source>
        <extracomment>ICD-10 G25</extracomment>
        <translation>Nach Tremor und unruhigen Beinen fragen; Ferritin, TSH</translation>
    </message>
    <message>
        <source>Neurological history and examination</source>
        <extracomment>ICD-10 G35 G37 G70 G71 G72 G81 G82 G83 G95</extracomment>
        <translation>Neurologische Anamnese und Untersuchung</translation>
    </message>
    <message>
        <source>Ask about blackouts and seizures, with a witness account; ECG</source>
        <extracomment>ICD-10 G40</extracomment>
        <translation>Nach Bewusstseinsverlust und Anfällen fragen, mit Zeugenbericht; EKG</translation>
    </message>
    <message>
        <source>Headache history and diary; check for red flags</source>
        <extracomment>ICD-10 G43 G44</extracomment>
        <translation>Kopfschmerzanamnese und -tagebuch; auf Warnzeichen achten</translation>
    </message>
    <message>
        <source>Examine sensation and strength in the affected limb</source>
        <extracomment>ICD-10 G54 G56 G57 G58</extracomment>
        <translation>Sensibilität und Kraft der betroffenen Extremität prüfen</translation>
    </message>
    <message>
        <source>Foot sensation and reflexes; HbA1c, vitamin B12, TSH</source>
        <extracomment>ICD-10 G60 G61 G62 G63</extracomment>
        <translation>Sensibilität der Füße und Reflexe; HbA1c, Vitamin B12, TSH</translation>
    </message>
    <message>
        <source>Pain history and its effect on daily life; review analgesics</source>
        <extracomment>ICD-10 G89</extracomment>
        <translation>Schmerzanamnese mit Folgen für den Alltag; Analgetika prüfen</translation>
    </message>
    <message>
        <source>Lying and standing blood pressure; review medication</source>
        <extracomment>ICD-10 G90 I95</extracomment>
        <translation>Blutdruck im Liegen und Stehen; Medikation prüfen</translation>
    </message>
    <message>
        <source>Visual acuity and red reflex</source>
        <extracomment>ICD-10 H25 H26</extracomment>
        <translation>Sehschärfe und Rotreflex</translation>
    </message>
    <message>
        <source>Ask about flashes and floaters; same-day eye examination if new</source>
        <extracomment>ICD-10 H33 H43</extracomment>
        <translation>Nach Blitzen und Mouches volantes fragen; falls neu, Augenuntersuchung am selben Tag</translation>
    </message>
    <message>
        <source>Visual acuity and retinal examination</source>
        <extracomment>ICD-10 H34 H35 H36</extracomment>
        <translation>Sehschärfe und Netzhautuntersuchung</translation>
    </message>
    <message>
        <source>Eye pressure, optic disc and visual field test</source>
        <extracomment>ICD-10 H40</extracomment>
        <translation>Augeninnendruck, Papille und Gesichtsfeld</translation>
    </message>
    <message>
        <source>Visual acuity and an eye examination</source>
        <extracomment>ICD-10 H44 H47 H53 H54</extracomment>
        <translation>Sehschärfe und Augenuntersuchung</translation>
    </message>
    <message>
        <source>Dizziness history; Dix-Hallpike test</source>
        <extracomment>ICD-10 H81 H83</extracomment>
        <translation>Schwindelanamnese; Dix-Hallpike-Manöver</translation>
    </message>
    <message>
        <source>Otoscopy and a hearing test</source>
        <extracomment>ICD-10 H90 H91 H93</extracomment>
        <translation>Otoskopie und Hörtest</translation>
    </message>
    <message>
        <source>Listen for a murmur; echocardiogram if heard</source>
        <extracomment>ICD-10 I05 I07 I08 I09 I34 I35 I36 I37 I38</extracomment>
        <translation>Auf Herzgeräusch auskultieren; falls hörbar Echokardiografie</translation>
    </message>
    <message>
        <source>Blood pressure, confirmed at home or over 24 hours</source>
        <extracomment>ICD-10 I10</extracomment>
        <translation>Blutdruck, bestätigt durch Heim- oder 24-Stunden-Messung</translation>
    </message>
    <message>
        <source>Blood pressure and ECG; echocardiogram if abnormal</source>
        <extracomment>ICD-10 I11 I51</extracomment>
        <translation>Blutdruck und EKG; falls auffällig Echokardiografie</translation>
    </message>
    <message>
        <source>Blood pressure, eGFR and urine albumin-creatinine ratio</source>
        <extracomment>ICD-10 I12 I13</extracomment>
        <translation>Blutdruck, eGFR und Albumin-Kreatinin-Quotient im Urin</translation>
    </message>
    <message>
        <source>Ask about chest pain on exertion; ECG, lipids, blood pressure</source>
        <extracomment>ICD-10 I20 I21 I24 I25</extracomment>
        <translation>Nach Brustschmerz bei Belastung fragen; EKG, Lipide, Blutdruck</translation>
    </message>
    <message>
        <source>Ask about breathlessness; oxygen saturation, ECG, echocardiogram</source>
        <extracomment>ICD-10 I27</extracomment>
        <translation>Nach Atemnot fragen; Sauerstoffsättigung, EKG, Echokardiografie</translation>
    </message>
    <message>
        <source>Ask about breathlessness and oedema; NT-proBNP and ECG</source>
        <extracomment>ICD-10 I42 I43 I50</extracomment>
        <translation>Nach Atemnot und Ödemen fragen; NT-proBNP und EKG</translation>
    </message>
    <message>
        <source>Ask about palpitations and fainting; 12-lead ECG</source>
        <extracomment>ICD-10 I44 I45 I47 I49</extracomment>
        <translation>Nach Palpitationen und Synkopen fragen; 12-Kanal-EKG</translation>
    </message>
    <message>
        <source>Feel the pulse; 12-lead ECG if irregular</source>
        <extracomment>ICD-10 I48</extracomment>
        <translation>Puls tasten; falls unregelmäßig 12-Kanal-EKG</translation>
    </message>
    <message>
        <source>Ask about brief neurological symptoms; blood pressure, lipids</source>
        <extracomment>ICD-10 I65 I66 I67</extracomment>
        <translation>Nach flüchtigen neurologischen Symptomen fragen; Blutdruck, Lipide</translation>
    </message>
    <message>
        <source>Ask about claudication; foot pulses and ankle-brachial index</source>
        <extracomment>ICD-10 I70 I73 I74 I77 I79</extracomment>
        <translation>Nach Claudicatio fragen; Fußpulse und Knöchel-Arm-Index</translation>
    </message>
    <message>
        <source>Palpate the abdomen; eligibility for aortic ultrasound</source>
        <extracomment>ICD-10 I71 I72</extracomment>
        <translation>Abdomen abtasten; Eignung zur Aortensonografie</translation>
    </message>
    <message>
        <source>Ask about past clots and leg swelling; Wells score if present</source>
        <extracomment>ICD-10 I82</extracomment>
        <translation>Nach früheren Thrombosen und Beinschwellung fragen; falls vorhanden Wells-Score</translation>
    </message>
    <message>
        <source>Examine the legs for oedema, varices and skin change</source>
        <extracomment>ICD-10 I83 I87 I89</extracomment>
        <translation>Beine auf Ödeme, Varizen und Hautveränderungen untersuchen</translation>
    </message>
    <message>
        <source>Alcohol history; liver enzymes, platelets, albumin, INR; ultrasound</source>
        <extracomment>ICD-10 I85 K70 K72 K74</extracomment>
        <translation>Alkoholanamnese; Leberwerte, Thrombozyten, Albumin, INR; Sonografie</translation>
    </message>
    <message>
        <source>Ask about nasal symptoms and triggers; examine the nose</source>
        <extracomment>ICD-10 J30 J31 J32 J33</extracomment>
        <translation>Nach Nasenbeschwerden und Auslösern fragen; Nase untersuchen</translation>
    </message>
    <message>
        <source>Ask about sore throats and snoring; examine the tonsils</source>
        <extracomment>ICD-10 J35</extracomment>
        <translation>Nach Halsschmerzen und Schnarchen fragen; Tonsillen untersuchen</translation>
    </message>
    <message>
        <source>Smoking history; spirometry after a bronchodilator</source>
        <extracomment>ICD-10 J41 J42 J43 J44</extracomment>
        <translation>Raucheranamnese; Spirometrie nach Bronchodilatation</translation>
    </message>
    <message>
        <source>Ask about wheeze and night cough; spirometry with reversibility, or FeNO</source>
        <extracomment>ICD-10 J45</extracomment>
        <translation>Nach Giemen und nächtlichem Husten fragen; Spirometrie mit Reversibilitätstest oder FeNO</translation>
    </message>
    <message>
        <source>Oxygen saturation, respiratory rate and spirometry</source>
        <extracomment>ICD-10 J96 J98</extracomment>
        <translation>Sauerstoffsättigung, Atemfrequenz und Spirometrie</translation>
    </message>
    <message>
        <source>Ask about heartburn, dysphagia and weight loss</source>
        <extracomment>ICD-10 K20 K21 K22 K44</extracomment>
        <translation>Nach Sodbrennen, Dysphagie und Gewichtsverlust fragen</translation>
    </message>
    <message>
        <source>Review NSAID use; Helicobacter pylori test, blood count</source>
        <extracomment>ICD-10 K25 K26 K27 K28 K29 K30 K31</extracomment>
        <translation>NSAR-Einnahme prüfen; Helicobacter-pylori-Test, Blutbild</translation>
    </message>
    <message>
        <source>Bowel history; faecal calprotectin, CRP, blood count</source>
        <extracomment>ICD-10 K50 K51 K52</extracomment>
        <translation>Stuhlanamnese; Calprotectin im Stuhl, CRP, Blutbild</translation>
    </message>
    <message>
        <source>Bowel and pain history; abdominal examination, blood count</source>
        <extracomment>ICD-10 K55 K57</extracomment>
        <translation>Stuhl- und Schmerzanamnese; Abdomenuntersuchung, Blutbild</translation>
    </message>
    <message>
        <source>Bowel history; blood count, CRP, coeliac serology</source>
        <extracomment>ICD-10 K58</extracomment>
        <translation>Stuhlanamnese; Blutbild, CRP, Zöliakie-Serologie</translation>
    </message>
    <message>
        <source>Bowel and medication history</source>
        <extracomment>ICD-10 K59</extracomment>
        <translation>Stuhl- und Medikamentenanamnese</translation>
    </message>
    <message>
        <source>Liver enzymes and FIB-4 score; ultrasound if abnormal</source>
        <extracomment>ICD-10 K71 K73 K75 K76</extracomment>
        <translation>Leberwerte und FIB-4-Score; falls auffällig Sonografie</translation>
    </message>
    <message>
        <source>Ask about biliary pain; liver enzymes and ultrasound</source>
        <extracomment>ICD-10 K80 K81 K82 K83</extracomment>
        <translation>Nach Gallenschmerzen fragen; Leberwerte und Sonografie</translation>
    </message>
    <message>
        <source>Alcohol and pain history; faecal elastase, HbA1c</source>
        <extracomment>ICD-10 K86</extracomment>
        <translation>Alkohol- und Schmerzanamnese; Elastase im Stuhl, HbA1c</translation>
    </message>
    <message>
        <source>Coeliac serology, blood count and ferritin</source>
        <extracomment>ICD-10 K90</extracomment>
        <translation>Zöliakie-Serologie, Blutbild und Ferritin</translation>
    </message>
    <message>
        <source>Skin examination</source>
        <extracomment>ICD-10 L20 L21 L28 L71 L93 L94 L98</extracomment>
        <translation>Hautuntersuchung</translation>
    </message>
    <message>
        <source>Examine skin, scalp and nails; ask about joint pain</source>
        <extracomment>ICD-10 L40</extracomment>
        <translation>Haut, Kopfhaut und Nägel untersuchen; nach Gelenkschmerz fragen</translation>
    </message>
    <message>
        <source>Inspect feet, legs and pressure areas; foot pulses</source>
        <extracomment>ICD-10 L89 L97</extracomment>
        <translation>Füße, Beine und Druckstellen inspizieren; Fußpulse</translation>
    </message>
    <message>
        <source>Examine for swollen joints; CRP, rheumatoid factor, anti-CCP</source>
        <extracomment>ICD-10 M05 M06 M08</extracomment>
        <translation>Auf Gelenkschwellungen untersuchen; CRP, Rheumafaktor, Anti-CCP</translation>
    </message>
    <message>
        <source>Ask about attacks of joint pain; serum urate</source>
        <extracomment>ICD-10 M10 M11 M1A</extracomment>
        <translation>Nach anfallsartigem Gelenkschmerz fragen; Harnsäure im Serum</translation>
    </message>
    <message>
        <source>Ask about joint pain and stiffness; examine the joints</source>
        <extracomment>ICD-10 M12 M13 M14 M15 M16 M17 M18 M19</extracomment>
        <translation>Nach Gelenkschmerz und Steifigkeit fragen; Gelenke untersuchen</translation>
    </message>
    <message>
        <source>Review symptoms; ESR or CRP, blood count, urinalysis; ANA if suggested</source>
        <extracomment>ICD-10 M31 M32 M33 M34 M35</extracomment>
        <translation>Symptome erheben; BSG oder CRP, Blutbild, Urinstatus; bei Verdacht ANA</translation>
    </message>
    <message>
        <source>Examine the spine, standing and bending forward</source>
        <extracomment>ICD-10 M40 M41</extracomment>
        <translation>Wirbelsäule im Stehen und in Vorbeuge untersuchen</translation>
    </message>
    <message>
        <source>Ask about neck and back pain and red flags; neurological examination</source>
        <extracomment>ICD-10 M43 M47 M48 M50 M51 M53 M54</extracomment>
        <translation>Nach Nacken- und Rückenschmerz und Warnzeichen fragen; neurologische Untersuchung</translation>
    </message>
    <message>
        <source>Ask about morning back stiffness; CRP</source>
        <extracomment>ICD-10 M45 M46</extracomment>
        <translation>Nach Morgensteifigkeit des Rückens fragen; CRP</translation>
    </message>
    <message>
        <source>Fracture risk score; bone density scan if raised</source>
        <extracomment>ICD-10 M80 M81 M85</extracomment>
        <translation>Frakturrisiko-Score; falls erhöht Knochendichtemessung</translation>
    </message>
    <message>
        <source>Examine wounds over bone; CRP and X-ray</source>
        <extracomment>ICD-10 M86</extracomment>
        <translation>Wunden über Knochen untersuchen; CRP und Röntgen</translation>
    </message>
    <message>
        <source>Alkaline phosphatase</source>
        <extracomment>ICD-10 M88</extracomment>
        <translation>Alkalische Phosphatase</translation>
    </message>
    <message>
        <source>Urinalysis, urine albumin-creatinine ratio, eGFR, blood pressure</source>
        <extracomment>ICD-10 N03 N04 N05 N08</extracomment>
        <translation>Urinstatus, Albumin-Kreatinin-Quotient im Urin, eGFR, Blutdruck</translation>
    </message>
    <message>
        <source>Urinalysis and eGFR; kidney ultrasound if abnormal</source>
        <extracomment>ICD-10 N13 N15 N20 N28</extracomment>
        <translation>Urinstatus und eGFR; falls auffällig Nierensonografie</translation>
    </message>
    <message>
        <source>eGFR and urine albumin-creatinine ratio</source>
        <extracomment>ICD-10 N18 N19</extracomment>
        <translation>eGFR und Albumin-Kreatinin-Quotient im Urin</translation>
    </message>
    <message>
        <source>eGFR, calcium, phosphate and parathyroid hormone</source>
        <extracomment>ICD-10 N25</extracomment>
        <translation>eGFR, Kalzium, Phosphat und Parathormon</translation>
    </message>
    <message>
        <source>Ask about urinary symptoms and leakage; urinalysis</source>
        <extracomment>ICD-10 N30 N31 N32 N35 N39</extracomment>
        <translation>Nach Miktionsbeschwerden und Harnverlust fragen; Urinstatus</translation>
    </message>
    <message>
        <source>Urinary symptom score; urinalysis and prostate examination</source>
        <extracomment>ICD-10 N40 N41 N42</extracomment>
        <translation>Miktionssymptom-Score; Urinstatus und Prostatauntersuchung</translation>
    </message>
    <message>
        <source>Ask about erections; blood pressure, HbA1c, lipids</source>
        <extracomment>ICD-10 N52</extracomment>
        <translation>Nach der Erektion fragen; Blutdruck, HbA1c, Lipide</translation>
    </message>
    <message>
        <source>Ask about breast symptoms; examine if present</source>
        <extracomment>ICD-10 N60</extracomment>
        <translation>Nach Brustbeschwerden fragen; falls vorhanden untersuchen</translation>
    </message>
    <message>
        <source>Ask about pelvic pressure and leakage; pelvic examination</source>
        <extracomment>ICD-10 N81</extracomment>
        <translation>Nach Senkungsgefühl und Harnverlust fragen; gynäkologische Untersuchung</translation>
    </message>
    <message>
        <source>Ask about menopausal symptoms and any bleeding</source>
        <extracomment>ICD-10 N95</extracomment>
        <translation>Nach Wechseljahresbeschwerden und Blutungen fragen</translation>
    </message>
    <message>
        <source>Cycle and fertility history</source>
        <extracomment>ICD-10 N97</extracomment>
        <translation>Zyklus- und Fertilitätsanamnese</translation>
    </message>
</context>
<context>
    <name>ModelFacts</name>
    <message>
        <source>The probability of a first diagnosis of heart failure, arrhythmia, valve or peripheral vascular disease within a year. It does not cover heart attack or stroke.</source>
        <translation>Die Wahrscheinlichkeit der Erstdiagnose einer Herzinsuffizienz, Arrhythmie, Klappen- oder peripheren Gefäßerkrankung binnen eines Jahres. Herzinfarkt und Schlaganfall sind nicht erfasst.</translation>
    </message>
    <message>
        <source>To help a clinician choose whom to assess further. It gives no diagnosis, order or treatment.</source>
        <translation>Soll bei der ärztlichen Auswahl helfen, wer weiter abzuklären ist. Es liefert keine Diagnose, Anordnung oder Therapie.</translation>
    </message>
    <message>
        <source>Medical Expenditure Panel Survey (MEPS) 2002-2023, Agency for Healthcare Research and Quality: people of all ages who live at home in the United States, most followed for two calendar years.</source>
        <translation>Medical Expenditure Panel Survey (MEPS) 2002-2023, Agency for Healthcare Research and Quality: zu Hause lebende Personen jeden Alters in den USA, meist über zwei Kalenderjahre beobachtet.</translation>
    </message>
    <message>
        <source>A first entry of I05-I09, I11, I13, I26-I28, I34-I39, I42-I45, I47-I50, I70, I71, I73, I77 or K55, or the ICD-9 codes for them, in the next year.</source>
        <translation>Ein erster Eintrag von I05-I09, I11, I13, I26-I28, I34-I39, I42-I45, I47-I50, I70, I71, I73, I77 oder K55 oder der entsprechenden ICD-9-Codes im folgenden Jahr.</translation>
    </message>
    <message>
        <source>Age, sex, the diagnoses of the last twelve months with their visits and care settings, and chronic diseases and past strokes from any time. No race, measurement, test result or treatment.</source>
        <translation>Alter, Geschlecht, die Diagnosen der letzten zwölf Monate mit Kontakten und Versorgungsart sowie chronische Krankheiten und frühere Schlaganfälle ohne zeitliche Grenze. Keine ethnische Herkunft, Messwerte, Befunde oder Therapie.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a GCN on the weighted patient network.</source>
        <translation>Eine additive Basis aus Alter, Geschlecht, Inanspruchnahme und etablierten Risikofaktoren, die das Risiko nur erhöhen können, mit einem begrenzten Residuum aus den übrigen Diagnosen. Das Modell lernt von CLDD-Netzen, die auf diesen und viele verwandte Endpunkte trainiert wurden. Das Graphnetz des Residuums ist ein GCN auf dem gewichteten Patientennetz.</translation>
    </message>
    <message>
        <source>Not done. It has not been tested on a clinic&apos;s records or in a trial.</source>
        <translation>Nicht erfolgt. Es wurde weder an Akten einer Praxis noch in einer Studie geprüft.</translation>
    </message>
    <message>
        <source>Intercept and slope were refitted on out-of-fold predictions; the figures are from before that refit. The 95% interval shows how uncertain the fitted effects are. It does not cover differences between this cohort and yours.</source>
        <translation>Achsenabschnitt und Steigung wurden an Out-of-Fold-Vorhersagen neu angepasst; die Kennzahlen stammen aus der Zeit davor. Das 95-%-Intervall zeigt, wie unsicher die geschätzten Effekte sind. Unterschiede zwischen dieser Kohorte und Ihren Patienten deckt es nicht ab.</translation>
    </message>
    <message>
        <source>It knows only what was coded. A disease that was not recorded counts as absent.</source>
        <translation>Es kennt nur, was kodiert wurde. Eine nicht erfasste Krankheit gilt als nicht vorhanden.</translation>
    </message>
    <message>
        <source>Drivers are associations in the cohort, not causes. Treating one need not change the risk by that much.</source>
        <translation>Einflussfaktoren sind Zusammenhänge in der Kohorte, keine Ursachen. Ihre Behandlung muss das Risiko nicht im selben Maß ändern.</translation>
    </message>
    <message>
        <source>The cohort&apos;s conditions were reported by households, about four a year, as three-character codes (ICD-9 until 2015). Clinic records are longer and more exact.</source>
        <translation>Die Krankheiten der Kohorte wurden von Haushalten angegeben, etwa vier pro Jahr, als dreistellige Codes (bis 2015 ICD-9). Praxisakten sind länger und genauer.</translation>
    </message>
    <message>
        <source>A hospital stay in the cohort lists only its reasons. A discharge list also holds background conditions, which then count as having needed hospital care and can raise a risk too far.</source>
        <translation>Ein Krankenhausaufenthalt nennt in der Kohorte nur seine Anlässe. Eine Entlassungsliste enthält auch Begleiterkrankungen, die dann als stationär behandlungsbedürftig zählen und ein Risiko zu stark erhöhen können.</translation>
    </message>
    <message>
        <source>Smoking, kidney disease and obesity are recorded too rarely, and rare codes are masked. I64, I67 and I69 never occur, and borrow from related codes.</source>
        <translation>Rauchen, Nierenerkrankungen und Adipositas sind zu selten erfasst, seltene Codes sind maskiert. I64, I67 und I69 kommen nie vor und stützen sich auf verwandte Codes.</translation>
    </message>
    <message>
        <source>Stroke and TIA cannot be told apart in the cohort, and a stroke that killed quickly may be missing.</source>
        <translation>Schlaganfall und TIA sind in der Kohorte nicht unterscheidbar, und ein rasch tödlicher Schlaganfall kann fehlen.</translation>
    </message>
    <message>
        <source>A &quot;new&quot; diagnosis may be an old disease that was not reported the year before, and coding changed from year to year.</source>
        <translation>Eine „neue“ Diagnose kann eine alte Krankheit sein, die im Vorjahr nicht angegeben wurde, und die Kodierung änderte sich von Jahr zu Jahr.</translation>
    </message>
    <message>
        <source>The cohort has no one in a nursing home, records no age above 85, and was not weighted to the population.</source>
        <translation>Die Kohorte enthält keine Pflegeheimbewohner, erfasst kein Alter über 85 und wurde nicht auf die Bevölkerung gewichtet.</translation>
    </message>
    <message>
        <source>%1-fold cross-validation by patient, on %2 cases with %3 events.</source>
        <translation>%1-fache Kreuzvalidierung nach Patienten, an %2 Fällen mit %3 Ereignissen.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>AUC at the same age and sex</source>
        <translation>AUC bei gleichem Alter und Geschlecht</translation>
    </message>
    <message>
        <source>Observed / expected</source>
        <translation>Beobachtet / erwartet</translation>
    </message>
    <message>
        <source>Calibration slope</source>
        <translation>Kalibrierungssteigung</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Frauen</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Männer</translation>
    </message>
    <message>
        <source>18 to 54</source>
        <translation>18 bis 54</translation>
    </message>
    <message>
        <source>55 to 74</source>
        <translation>55 bis 74</translation>
    </message>
    <message>
        <source>75 and over</source>
        <translation>Ab 75</translation>
    </message>
    <message>
        <source>AUC with a GAT on the weighted patient network instead</source>
        <translation>AUC stattdessen mit einem GAT auf dem gewichteten Patientennetz</translation>
    </message>
    <message>
        <source>A ranking of the diseases that patients like this usually also have, and that are not coded.</source>
        <translation>Eine Rangfolge der Krankheiten, die solche Patienten meist zusätzlich haben und die nicht kodiert sind.</translation>
    </message>
    <message>
        <source>To suggest diseases worth checking for. It gives no diagnosis, order or treatment.</source>
        <translation>Soll Krankheiten vorschlagen, deren Abklärung sich lohnt. Es liefert keine Diagnose, Anordnung oder Therapie.</translation>
    </message>
    <message>
        <source>National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention: adult hospital stays with up to 15 ICD-9-CM codes each.</source>
        <translation>National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention: Krankenhausaufenthalte Erwachsener mit je bis zu 15 ICD-9-CM-Codes.</translation>
    </message>
    <message>
        <source>Diseases that were hidden at random from a record.</source>
        <translation>Krankheiten, die in einer Akte zufällig verborgen wurden.</translation>
    </message>
    <message>
        <source>Age, sex, the diagnoses of the last twelve months, and chronic diseases from any time. No race.</source>
        <translation>Alter, Geschlecht, die Diagnosen der letzten zwölf Monate und chronische Krankheiten ohne zeitliche Grenze. Keine ethnische Herkunft.</translation>
    </message>
    <message>
        <source>CLDD: two layers of one hop on the patient-disease graph. The disease side is frozen after training, so that it can score a new patient and holds no training patient.</source>
        <translation>CLDD: zwei Schichten mit je einem Schritt auf dem Patienten-Krankheiten-Graphen. Die Krankheitsseite wird nach dem Training eingefroren; so kann das Modell neue Patienten bewerten und enthält keinen Trainingspatienten.</translation>
    </message>
    <message>
        <source>Trained on this cohort alone, it ranked the diseases of people living at home worse than their age and sex did.</source>
        <translation>Nur mit dieser Kohorte trainiert, ordnete es die Krankheiten zu Hause lebender Menschen schlechter als deren Alter und Geschlecht.</translation>
    </message>
    <message>
        <source>CLDD: three layers of three hops on the patient-disease graph. The disease side is frozen after training, so that it can score a new patient and holds no training patient.</source>
        <translation>CLDD: drei Schichten mit je drei Schritten auf dem Patienten-Krankheiten-Graphen. Die Krankheitsseite wird nach dem Training eingefroren; so kann das Modell neue Patienten bewerten und enthält keinen Trainingspatienten.</translation>
    </message>
    <message>
        <source>Not calibrated, so it gives ranks and no probabilities.</source>
        <translation>Nicht kalibriert; es liefert daher Ränge und keine Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>A low rank does not rule a disease out.</source>
        <translation>Ein niedriger Rang schließt eine Krankheit nicht aus.</translation>
    </message>
    <message>
        <source>The cohort is of hospital patients, who are sicker than a practice&apos;s, and acute illnesses rank high in it.</source>
        <translation>Die Kohorte besteht aus Krankenhauspatienten, die kränker sind als die einer Praxis; akute Krankheiten stehen darin weit oben.</translation>
    </message>
    <message>
        <source>Its codes were translated from ICD-9, so distinctions that exist only in ICD-10 were not learned.</source>
        <translation>Ihre Codes wurden aus ICD-9 übertragen; Unterscheidungen, die es nur in ICD-10 gibt, wurden nicht gelernt.</translation>
    </message>
    <message>
        <source>Trained on %1 records, and measured on %2 others with about a fifth of their diseases hidden.</source>
        <translation>Trainiert an %1 Akten und gemessen an %2 anderen, in denen etwa ein Fünftel der Krankheiten verborgen wurde.</translation>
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
        <translation>Für jede chronische Krankheit die Wahrscheinlichkeit einer Erstdiagnose binnen eines Jahres.</translation>
    </message>
    <message>
        <source>An ICD-10 category that the patient lacked and that is coded in the next year.</source>
        <translation>Eine ICD-10-Kategorie, die der Patient nicht hatte und die im folgenden Jahr kodiert wird.</translation>
    </message>
    <message>
        <source>One slope, and an intercept for each disease, were refitted on out-of-fold predictions in the cohort&apos;s latest ICD revision; the figures are from before that refit.</source>
        <translation>Eine Steigung und je Krankheit ein Achsenabschnitt wurden an Out-of-Fold-Vorhersagen in der neuesten ICD-Revision der Kohorte neu angepasst; die Kennzahlen stammen aus der Zeit davor.</translation>
    </message>
    <message>
        <source>Trained on %1 patient-years. Measured by %2-fold cross-validation by patient, on the %3 in the latest ICD revision and %4 diseases.</source>
        <translation>Trainiert an %1 Patientenjahren. Gemessen mit %2-facher Kreuzvalidierung nach Patienten, an den %3 in der neuesten ICD-Revision und %4 Krankheiten.</translation>
    </message>
    <message>
        <source>Under 18</source>
        <translation>Unter 18</translation>
    </message>
    <message>
        <source>Mean AUC</source>
        <translation>Mittlere AUC</translation>
    </message>
    <message>
        <source>Mean AUC at the same age and sex</source>
        <translation>Mittlere AUC bei gleichem Alter und Geschlecht</translation>
    </message>
    <message>
        <source>The probability of a first diagnosis of chronic lung disease, asthma included, within a year.</source>
        <translation>Die Wahrscheinlichkeit der Erstdiagnose einer chronischen Lungenerkrankung, einschließlich Asthma, binnen eines Jahres.</translation>
    </message>
    <message>
        <source>A first entry of J41-J47 or J60-J67 (ICD-9 491-496, 500-505) in the next year.</source>
        <translation>Ein erster Eintrag von J41-J47 oder J60-J67 (ICD-9 491-496, 500-505) im folgenden Jahr.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a GAT on the weighted patient network.</source>
        <translation>Eine additive Basis aus Alter, Geschlecht, Inanspruchnahme und etablierten Risikofaktoren, die das Risiko nur erhöhen können, mit einem begrenzten Residuum aus den übrigen Diagnosen. Das Modell lernt von CLDD-Netzen, die auf diesen und viele verwandte Endpunkte trainiert wurden. Das Graphnetz des Residuums ist ein GAT auf dem gewichteten Patientennetz.</translation>
    </message>
    <message>
        <source>AUC with a GCN on the weighted patient network instead</source>
        <translation>AUC stattdessen mit einem GCN auf dem gewichteten Patientennetz</translation>
    </message>
    <message>
        <source>If a stroke happened, the probability of dying in hospital.</source>
        <translation>Die Wahrscheinlichkeit, im Krankenhaus zu sterben, falls ein Schlaganfall einträte.</translation>
    </message>
    <message>
        <source>To give context to the stroke risk. It is not for decisions about a patient with a stroke.</source>
        <translation>Soll das Schlaganfallrisiko einordnen. Nicht für Entscheidungen bei Patienten mit einem Schlaganfall bestimmt.</translation>
    </message>
    <message>
        <source>Adult hospital stays of the National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention, on which it is calibrated and measured; and of Diabetes 130-US Hospitals 1999-2008 (Clore, Cios, DeShazo and Strack; UCI Machine Learning Repository, CC BY 4.0).</source>
        <translation>Krankenhausaufenthalte Erwachsener aus dem National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention, an denen es kalibriert und gemessen wurde, sowie aus Diabetes 130-US Hospitals 1999-2008 (Clore, Cios, DeShazo und Strack; UCI Machine Learning Repository, CC BY 4.0).</translation>
    </message>
    <message>
        <source>Death during a hospital stay with I60, I61, I63 or I64, or the ICD-9 codes for them.</source>
        <translation>Tod während eines Krankenhausaufenthalts mit I60, I61, I63 oder I64 oder den entsprechenden ICD-9-Codes.</translation>
    </message>
    <message>
        <source>Age, sex and chronic conditions. No stroke, its aftermath or end-of-life code, and no race.</source>
        <translation>Alter, Geschlecht und chronische Krankheiten. Keine Codes für Schlaganfall, dessen Folgen oder das Lebensende und keine ethnische Herkunft.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is the smaller PATCHY-SAN GCNN on the graph of chronic conditions.</source>
        <translation>Eine additive Basis aus Alter, Geschlecht, Inanspruchnahme und etablierten Risikofaktoren, die das Risiko nur erhöhen können, mit einem begrenzten Residuum aus den übrigen Diagnosen. Das Modell lernt von CLDD-Netzen, die auf diesen und viele verwandte Endpunkte trainiert wurden. Das Graphnetz des Residuums ist das kleinere PATCHY-SAN-GCNN auf dem Graphen der chronischen Krankheiten.</translation>
    </message>
    <message>
        <source>It does not know the type or severity of the stroke, which matter most.</source>
        <translation>Es kennt weder Art noch Schwere des Schlaganfalls, auf die es am meisten ankommt.</translation>
    </message>
    <message>
        <source>Mild conditions are coded less often in stays that end in death, so they can look protective here. They are not.</source>
        <translation>Leichte Krankheiten werden bei tödlich endenden Aufenthalten seltener kodiert und können hier schützend erscheinen. Sie sind es nicht.</translation>
    </message>
    <message>
        <source>The share of stroke patients who die in hospital varies about twofold between hospital systems. Read the figure as higher or lower than typical, not as an exact level.</source>
        <translation>Der Anteil der Schlaganfallpatienten, die im Krankenhaus sterben, schwankt zwischen Kliniksystemen etwa um das Zweifache. Lesen Sie die Zahl als höher oder niedriger als typisch, nicht als genauen Wert.</translation>
    </message>
    <message>
        <source>The conditions were coded during the stay, not before it, and stroke care has changed since 2010.</source>
        <translation>Die Krankheiten wurden während des Aufenthalts kodiert, nicht davor, und die Schlaganfallversorgung hat sich seit 2010 verändert.</translation>
    </message>
    <message>
        <source>The probability of a stroke or TIA that needs emergency or hospital care within a year.</source>
        <translation>Die Wahrscheinlichkeit eines Schlaganfalls oder einer TIA mit Notfall- oder Krankenhausbehandlung binnen eines Jahres.</translation>
    </message>
    <message>
        <source>An emergency or inpatient entry of I60-I64 or G45 (ICD-9 430-432, 434-436) in the next year.</source>
        <translation>Ein Notfall- oder stationärer Eintrag mit I60-I64 oder G45 (ICD-9 430-432, 434-436) im folgenden Jahr.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a PATCHY-SAN GCNN on the visit graph.</source>
        <translation>Eine additive Basis aus Alter, Geschlecht, Inanspruchnahme und etablierten Risikofaktoren, die das Risiko nur erhöhen können, mit einem begrenzten Residuum aus den übrigen Diagnosen. Das Modell lernt von CLDD-Netzen, die auf diesen und viele verwandte Endpunkte trainiert wurden. Das Graphnetz des Residuums ist ein PATCHY-SAN-GCNN auf dem Kontaktgraphen.</translation>
    </message>
    <message>
        <source>Blood pressure and treatment, anticoagulation included, are unknown to it.</source>
        <translation>Blutdruck und Therapie, auch eine Antikoagulation, sind ihm nicht bekannt.</translation>
    </message>
    <message>
        <source>In the first 90 days after a stroke or TIA the risk is higher than its estimate.</source>
        <translation>In den ersten 90 Tagen nach Schlaganfall oder TIA ist das Risiko höher als seine Schätzung.</translation>
    </message>
</context>
<context>
    <name>StoreMessages</name>
    <message>
        <source>There is no workspace at this location.</source>
        <translation>An diesem Ort gibt es keinen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>A file of this name already exists. Choose another name.</source>
        <translation>Eine Datei dieses Namens gibt es bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This file is not a Prodrome workspace.</source>
        <translation>Diese Datei ist kein Prodrome-Arbeitsbereich.</translation>
    </message>
    <message>
        <source>This workspace was saved by a newer version of Prodrome. Update Prodrome to open it.</source>
        <translation>Dieser Arbeitsbereich wurde mit einer neueren Version von Prodrome gespeichert. Aktualisieren Sie Prodrome, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>This workspace is open in another window or program. Close it there first.</source>
        <translation>Dieser Arbeitsbereich ist in einem anderen Fenster oder Programm geöffnet. Schließen Sie ihn zuerst dort.</translation>
    </message>
    <message>
        <source>Part of this workspace is damaged and cannot be read. Restore a backup.</source>
        <translation>Ein Teil dieses Arbeitsbereichs ist beschädigt und nicht lesbar. Stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The disk is full. Everything saved before is safe. Free some space and try again.</source>
        <translation>Der Datenträger ist voll. Alles zuvor Gespeicherte ist sicher. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The file cannot be read or written. Check its folder, its permissions and the free space.</source>
        <translation>Die Datei kann nicht gelesen oder geschrieben werden. Prüfen Sie Ordner, Berechtigungen und freien Speicherplatz.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs and try again.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus. Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The workspace is locked.</source>
        <translation>Der Arbeitsbereich ist gesperrt.</translation>
    </message>
    <message>
        <source>This passphrase or recovery key does not open the workspace.</source>
        <translation>Mit dieser Passphrase oder diesem Wiederherstellungsschlüssel lässt sich der Arbeitsbereich nicht öffnen.</translation>
    </message>
    <message>
        <source>A passphrase needs at least %1 characters.</source>
        <translation>Eine Passphrase braucht mindestens %1 Zeichen.</translation>
    </message>
    <message>
        <source>This patient is no longer in the workspace.</source>
        <translation>Dieser Patient ist nicht mehr im Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The result belongs to another patient and was not saved.</source>
        <translation>Das Ergebnis gehört zu einem anderen Patienten und wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The record is inconsistent and was not saved.</source>
        <translation>Die Akte ist widersprüchlich und wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>This would overwrite the open workspace. Choose another name.</source>
        <translation>Das würde den geöffneten Arbeitsbereich überschreiben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Chart of the table beside it</source>
        <translation>Diagramm zur nebenstehenden Tabelle</translation>
    </message>
    <message>
        <source>This patient</source>
        <translation>Dieser Patient</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>Stroke risk after each visit</source>
        <translation>Schlaganfallrisiko nach jedem Kontakt</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (unvollständig)</translation>
    </message>
    <message>
        <source>Incomplete: %1 of the record&apos;s %2 entries could not be used, so risks may be higher than shown.</source>
        <translation>Unvollständig: %1 von %2 Einträgen der Akte nicht verwendbar. Die Risiken können daher höher sein als angezeigt.</translation>
    </message>
    <message>
        <source>Entries read by the models: %1 of %2. They read the twelve months up to the screening date, and chronic diseases and past strokes from any time.</source>
        <translation>Von den Modellen gelesene Einträge: %1 von %2. Gelesen werden die zwölf Monate bis zum Stichtag sowie chronische Krankheiten und frühere Schlaganfälle ohne zeitliche Grenze.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>No single diagnosis raises it.</source>
        <translation>Keine einzelne Diagnose erhöht den Wert.</translation>
    </message>
    <message>
        <source>Among %1 people with %2, %3 were diagnosed with it within a year (%4 the average).</source>
        <translation>Unter %1 Personen mit %2 erhielten %3 binnen eines Jahres diese Diagnose (%4 so viele wie im Mittel).</translation>
    </message>
    <message>
        <source>Among %1 hospital patients with %2, %3 also had it (%4 the average).</source>
        <translation>Unter %1 Krankenhauspatienten mit %2 hatten %3 auch diese Krankheit (%4 so viele wie im Mittel).</translation>
    </message>
    <message>
        <source>This translation is model-written, and no clinician has reviewed it. Some disease titles stay in English.</source>
        <translation>Diese Übersetzung stammt von einem KI-Modell und ist nicht ärztlich geprüft. Manche Krankheitsbezeichnungen bleiben englisch.</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Weiblich</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Männlich</translation>
    </message>
    <message>
        <source>Sex unknown</source>
        <translation>Geschlecht unbekannt</translation>
    </message>
    <message>
        <source>Problem list</source>
        <translation>Dauerdiagnosen</translation>
    </message>
    <message>
        <source>Home visit</source>
        <translation>Hausbesuch</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Praxiskontakt</translation>
    </message>
    <message>
        <source>Outpatient clinic</source>
        <translation>Ambulanz</translation>
    </message>
    <message>
        <source>Emergency care</source>
        <translation>Notfallversorgung</translation>
    </message>
    <message>
        <source>Hospital stay</source>
        <translation>Klinikaufenthalt</translation>
    </message>
    <message>
        <source>Affirmed</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Only suspected</source>
        <translation>Nur Verdacht</translation>
    </message>
    <message>
        <source>Refuted</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Family history</source>
        <translation>Familienanamnese</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Irrtümlich erfasst</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>Not a diagnosis</source>
        <translation>Keine Diagnose</translation>
    </message>
    <message>
        <source>Excluded by the clinician</source>
        <translation>Ärztlich ausgenommen</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>Infektion</translation>
    </message>
    <message>
        <source>Neoplasm</source>
        <translation>Neubildung</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Blut</translation>
    </message>
    <message>
        <source>Endocrine</source>
        <translation>Endokrin</translation>
    </message>
    <message>
        <source>Mental health</source>
        <translation>Psyche</translation>
    </message>
    <message>
        <source>Nervous system</source>
        <translation>Nervensystem</translation>
    </message>
    <message>
        <source>Eye and ear</source>
        <translation>Auge und Ohr</translation>
    </message>
    <message>
        <source>Circulatory</source>
        <translation>Kreislauf</translation>
    </message>
    <message>
        <source>Respiratory</source>
        <translation>Atmung</translation>
    </message>
    <message>
        <source>Digestive</source>
        <translation>Verdauung</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Musculoskeletal</source>
        <translation>Muskel-Skelett</translation>
    </message>
    <message>
        <source>Genitourinary</source>
        <translation>Urogenital</translation>
    </message>
    <message>
        <source>Pregnancy</source>
        <translation>Schwangerschaft</translation>
    </message>
    <message>
        <source>Perinatal</source>
        <translation>Perinatal</translation>
    </message>
    <message>
        <source>Congenital</source>
        <translation>Angeboren</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Symptom</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Verletzung</translation>
    </message>
    <message>
        <source>Health status</source>
        <translation>Gesundheitsstatus</translation>
    </message>
    <message>
        <source>Will check</source>
        <translation>Abklären</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Schon bekannt</translation>
    </message>
    <message>
        <source>Not relevant</source>
        <translation>Nicht relevant</translation>
    </message>
    <message>
        <source>No result: the record does not give the patient&apos;s sex.</source>
        <translation>Kein Ergebnis: In der Akte fehlt das Geschlecht.</translation>
    </message>
    <message>
        <source>No result: the record gives no birth date or age.</source>
        <translation>Kein Ergebnis: In der Akte fehlen Geburtsdatum und Alter.</translation>
    </message>
    <message>
        <source>No result: the patient is outside the ages that this model covers.</source>
        <translation>Kein Ergebnis: Das Alter liegt außerhalb des Bereichs, den dieses Modell abdeckt.</translation>
    </message>
    <message>
        <source>No result: the patient had died by this date.</source>
        <translation>Kein Ergebnis: Der Patient war an diesem Datum bereits verstorben.</translation>
    </message>
    <message>
        <source>No result: the record has no usable diagnosis up to this date.</source>
        <translation>Kein Ergebnis: Die Akte enthält bis zu diesem Datum keine verwendbare Diagnose.</translation>
    </message>
    <message>
        <source>No result: most entries could not be used. They need your review first.</source>
        <translation>Kein Ergebnis: Die meisten Einträge waren nicht verwendbar. Bitte sehen Sie sie zuerst durch.</translation>
    </message>
    <message>
        <source>Not estimated: already diagnosed.</source>
        <translation>Nicht geschätzt: bereits diagnostiziert.</translation>
    </message>
    <message>
        <source>No result: the model file is missing or failed its checks.</source>
        <translation>Kein Ergebnis: Die Modelldatei fehlt oder hat ihre Prüfungen nicht bestanden.</translation>
    </message>
    <message>
        <source>Stroke or TIA in the last 90 days: early risk is higher than this estimate.</source>
        <translation>Schlaganfall oder TIA in den letzten 90 Tagen: Das Frührisiko ist höher als diese Schätzung.</translation>
    </message>
    <message>
        <source>The patient is older than the training data records, and was scored at its oldest age.</source>
        <translation>Der Patient ist älter, als die Trainingsdaten erfassen, und wurde mit deren Höchstalter bewertet.</translation>
    </message>
    <message>
        <source>This record has more diagnoses than 99% of the training records, so the figures are less certain.</source>
        <translation>Diese Akte enthält mehr Diagnosen als 99&#xa0;% der Trainingsakten; die Zahlen sind daher unsicherer.</translation>
    </message>
    <message>
        <source>Many of these diagnoses were rare or absent in training. The models borrow from related ones.</source>
        <translation>Viele dieser Diagnosen waren im Training selten oder fehlten. Die Modelle stützen sich auf verwandte.</translation>
    </message>
    <message>
        <source>No entry is from the twelve months before the screening date, so the record may be out of date.</source>
        <translation>Kein Eintrag stammt aus den zwölf Monaten vor dem Stichtag; die Akte ist womöglich veraltet.</translation>
    </message>
    <message>
        <source>Entries dated after the screening date were left out.</source>
        <translation>Einträge nach dem Stichtag wurden weggelassen.</translation>
    </message>
    <message>
        <source>The source holds only part of the record.</source>
        <translation>Die Quelle enthält nur einen Teil der Akte.</translation>
    </message>
    <message>
        <source>The patient died after the screening date.</source>
        <translation>Der Patient ist nach dem Stichtag verstorben.</translation>
    </message>
    <message>
        <source>Heart failure</source>
        <translation>Herzinsuffizienz</translation>
    </message>
    <message>
        <source>Hypertension</source>
        <translation>Hypertonie</translation>
    </message>
    <message>
        <source>Age 75 or more</source>
        <translation>Alter ab 75</translation>
    </message>
    <message>
        <source>Diabetes</source>
        <translation>Diabetes</translation>
    </message>
    <message>
        <source>Stroke, TIA or embolism</source>
        <translation>Schlaganfall, TIA oder Embolie</translation>
    </message>
    <message>
        <source>Vascular disease</source>
        <translation>Gefäßerkrankung</translation>
    </message>
    <message>
        <source>Age 65 to 74</source>
        <translation>Alter 65 bis 74</translation>
    </message>
    <message>
        <source>Female sex</source>
        <translation>Weibliches Geschlecht</translation>
    </message>
    <message>
        <source>Stroke or TIA within a year</source>
        <translation>Schlaganfall oder TIA binnen eines Jahres</translation>
    </message>
    <message>
        <source>Death in hospital, if a stroke happened</source>
        <translation>Tod im Krankenhaus, falls ein Schlaganfall einträte</translation>
    </message>
    <message>
        <source>Heart failure, arrhythmia, valve or peripheral vascular disease</source>
        <translation>Herzinsuffizienz, Arrhythmie, Klappen- oder periphere Gefäßerkrankung</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>Chronische Lungenerkrankung</translation>
    </message>
    <message>
        <source>May be diagnosed within a year</source>
        <translation>Mögliche Diagnosen binnen eines Jahres</translation>
    </message>
    <message>
        <source>May be present but not coded</source>
        <translation>Evtl. vorhanden, aber nicht kodiert</translation>
    </message>
    <message>
        <source>A stroke or TIA that needs emergency or hospital care.</source>
        <translation>Ein Schlaganfall oder eine TIA mit Notfall- oder Krankenhausbehandlung.</translation>
    </message>
    <message>
        <source>Counts only people who are admitted with a stroke. It is not the chance of dying within a year.</source>
        <translation>Gilt nur für Personen, die mit einem Schlaganfall aufgenommen werden. Es ist nicht die Wahrscheinlichkeit, binnen eines Jahres zu sterben.</translation>
    </message>
    <message>
        <source>First diagnosis within a year. Heart attack and stroke are not included.</source>
        <translation>Erstdiagnose binnen eines Jahres. Ohne Herzinfarkt und Schlaganfall.</translation>
    </message>
    <message>
        <source>First diagnosis within a year.</source>
        <translation>Erstdiagnose binnen eines Jahres.</translation>
    </message>
    <message>
        <source>The chance of a first diagnosis within a year, beside the typical one for this age and sex.</source>
        <translation>Wahrscheinlichkeit einer Erstdiagnose binnen eines Jahres, neben der für Alter und Geschlecht typischen.</translation>
    </message>
    <message>
        <source>Diseases that hospital patients like this one often also have. A rank, not a probability.</source>
        <translation>Krankheiten, die ähnliche Krankenhauspatienten oft zusätzlich haben. Ein Rang, keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Screening support for clinicians, from coded history. It gives no diagnosis, order or treatment, and is not for acute symptoms.</source>
        <translation>Ärztliche Screening-Hilfe anhand der kodierten Vorgeschichte. Liefert keine Diagnose, Anordnung oder Therapie; nicht für akute Beschwerden.</translation>
    </message>
    <message>
        <source>Blood pressure and treatment are unknown to the model.</source>
        <translation>Blutdruck und Therapie sind dem Modell nicht bekannt.</translation>
    </message>
    <message>
        <source>Of 1,000 people with a record like this, the large dots have a stroke or TIA.</source>
        <translation>Von 1000 Personen mit einer solchen Akte erleiden die als große Punkte gezeigten einen Schlaganfall oder eine TIA.</translation>
    </message>
    <message>
        <source>A disease that is ranked low or not listed is not ruled out.</source>
        <translation>Eine niedrig eingestufte oder nicht aufgeführte Krankheit ist nicht ausgeschlossen.</translation>
    </message>
    <message>
        <source>An effect of 2× means that the result is twice what it would be without that diagnosis or visit. It shows association, not cause.</source>
        <translation>Ein Effekt von 2× heißt: Das Ergebnis ist doppelt so hoch wie ohne diese Diagnose oder diesen Kontakt. Das zeigt einen Zusammenhang, keine Ursache.</translation>
    </message>
    <message>
        <source>Diagnoses are joined when they were coded at one visit; a thicker line means more such visits. Symptom, injury and status codes are not drawn.</source>
        <translation>Beim selben Kontakt kodierte Diagnosen sind verbunden; je dicker die Linie, desto mehr solche Kontakte. Symptom-, Verletzungs- und Statuscodes werden nicht gezeichnet.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Over a year old, and not chronic</source>
        <translation>Älter als ein Jahr, nicht chronisch</translation>
    </message>
    <message>
        <source>After the screening date</source>
        <translation>Nach dem Stichtag</translation>
    </message>
    <message>
        <source>No recognised ICD code</source>
        <translation>Kein erkannter ICD-Code</translation>
    </message>
    <message>
        <source>Diagnoses behind the result</source>
        <translation>Diagnosen hinter dem Ergebnis</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Last coded</source>
        <translation>Zuletzt kodiert</translation>
    </message>
    <message>
        <source>Visits behind the result</source>
        <translation>Kontakte hinter dem Ergebnis</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Coded</source>
        <translation>Kodiert</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Find a disease, a code or a body system</source>
        <translation>Krankheit, Code oder Organsystem suchen</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>Mar&amp;k this patient&apos;s diseases</source>
        <translation>Krankheiten des Patie&amp;nten markieren</translation>
    </message>
    <message>
        <source>&amp;Compare with the nearest</source>
        <translation>Mit den Nachbarn &amp;vergleichen</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Krankheit</translation>
    </message>
    <message>
        <source>This patient&apos;s codes that are not on the map: %1.</source>
        <translation>Codes dieses Patienten, die nicht auf der Karte sind: %1.</translation>
    </message>
    <message>
        <source>Nothing is suggested.</source>
        <translation>Es gibt keine Vorschläge.</translation>
    </message>
    <message>
        <source>Choose a disease to see its nearest ones.</source>
        <translation>Wählen Sie eine Krankheit, um ihre nächsten Nachbarn zu sehen.</translation>
    </message>
    <message>
        <source>Nearest diseases</source>
        <translation>Nächste Nachbarn</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>In 1,000</source>
        <translation>Von 1000</translation>
    </message>
    <message>
        <source>× typical</source>
        <translation>× typisch</translation>
    </message>
    <message>
        <source>Links through similar patients</source>
        <translation>Verbindungen über ähnliche Patienten</translation>
    </message>
    <message>
        <source>Suggested disease</source>
        <translation>Vorgeschlagene Krankheit</translation>
    </message>
    <message>
        <source>Shared diagnosis</source>
        <translation>Gemeinsame Diagnose</translation>
    </message>
    <message>
        <source>Similar patients</source>
        <translation>Ähnliche Patienten</translation>
    </message>
    <message>
        <source>Diagnosed in a year</source>
        <translation>Diagnose binnen eines Jahres</translation>
    </message>
    <message>
        <source>Also had it</source>
        <translation>Hatten sie auch</translation>
    </message>
    <message>
        <source>× average</source>
        <translation>× Mittel</translation>
    </message>
    <message>
        <source>Stroke risk after it</source>
        <translation>Schlaganfallrisiko danach</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>kein Ergebnis</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>Diagnosen</translation>
    </message>
    <message>
        <source>Body system</source>
        <translation>Organsystem</translation>
    </message>
    <message>
        <source>Comorbidities</source>
        <translation>Komorbiditäten</translation>
    </message>
    <message>
        <source>Number of diseases</source>
        <translation>Zahl der Krankheiten</translation>
    </message>
    <message>
        <source>Main body system</source>
        <translation>Führendes Organsystem</translation>
    </message>
    <message>
        <source>No single one</source>
        <translation>Keines überwiegt</translation>
    </message>
    <message>
        <source>Comorbidities, each in at least %1 training patients</source>
        <translation>Komorbiditäten, je bei mindestens %1 Trainingspatienten</translation>
    </message>
    <message>
        <source>First coded</source>
        <translation>Zuerst kodiert</translation>
    </message>
    <message>
        <source>Times coded</source>
        <translation>Kodierungen</translation>
    </message>
    <message>
        <source>Coded together</source>
        <translation>Gemeinsam kodiert</translation>
    </message>
    <message>
        <source>Coded with</source>
        <translation>Kodiert mit</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Read by the models</source>
        <translation>Von den Modellen gelesen</translation>
    </message>
    <message>
        <source>Not stated.</source>
        <translation>Nicht angegeben.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Warnhinweise</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>External validation</source>
        <translation>Externe Validierung</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Measured results</source>
        <translation>Gemessene Ergebnisse</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Result (95% interval)</source>
        <translation>Ergebnis (95-%-Intervall)</translation>
    </message>
    <message>
        <source>Age and sex alone</source>
        <translation>Nur Alter und Geschlecht</translation>
    </message>
    <message>
        <source>Without the graph</source>
        <translation>Ohne den Graphen</translation>
    </message>
    <message>
        <source>Results by sex and age</source>
        <translation>Ergebnisse nach Geschlecht und Alter</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>dd-MMM-yyyy</source>
        <extracomment>A date format. It must spell the month (MMM).</extracomment>
        <translation>dd. MMM yyyy</translation>
    </message>
    <message>
        <source>MMM-yyyy</source>
        <extracomment>A date format. It must spell the month (MMM).</extracomment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>undatiert</translation>
    </message>
    <message>
        <source>%1 in 1,000</source>
        <translation>%1 von 1000</translation>
    </message>
    <message>
        <source>Unidentified patient</source>
        <translation>Nicht identifizierter Patient</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Patient %1</translation>
    </message>
    <message>
        <source>Birth date unknown</source>
        <translation>Geburtsdatum unbekannt</translation>
    </message>
    <message>
        <source>No identifier</source>
        <translation>Keine ID</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>ID %1 (%2)</source>
        <translation>ID %1 (%2)</translation>
    </message>
    <message>
        <source>Born %1 (age %2)</source>
        <translation>Geb. %1 (%2 J.)</translation>
    </message>
    <message>
        <source>Born %1</source>
        <translation>Geb. %1</translation>
    </message>
    <message>
        <source>Stated age %1</source>
        <translation>Angegebenes Alter %1</translation>
    </message>
    <message>
        <source>Last entry %1</source>
        <translation>Letzter Eintrag %1</translation>
    </message>
    <message>
        <source>No dated entry</source>
        <translation>Kein datierter Eintrag</translation>
    </message>
    <message>
        <source>Died %1</source>
        <translation>Verstorben %1</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>Verstorben</translation>
    </message>
    <message>
        <source>CHA₂DS₂-VASc %1  ·  CHA₂DS₂-VA %2</source>
        <translation>CHA₂DS₂-VASc %1  ·  CHA₂DS₂-VA %2</translation>
    </message>
    <message>
        <source>95% interval: %1 at both ends</source>
        <translation>95-%-Intervall: %1 an beiden Enden</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation>95-%-Intervall: %1 bis %2</translation>
    </message>
    <message>
        <source>Typical for this age and sex: %1</source>
        <translation>Typisch für Alter und Geschlecht: %1</translation>
    </message>
    <message>
        <source>Newly coded</source>
        <translation>Neu kodiert</translation>
    </message>
    <message>
        <source>Only the %1 main links of %2 are drawn.</source>
        <translation>Nur die %1 wichtigsten von %2 Verbindungen sind gezeichnet.</translation>
    </message>
    <message>
        <source>Load SNOMED CT &amp;map...</source>
        <translation>SNOMED-&amp;CT-Zuordnung laden...</translation>
    </message>
    <message>
        <source>Load a SNOMED CT to ICD-10 map</source>
        <translation>Zuordnung von SNOMED CT zu ICD-10 laden</translation>
    </message>
    <message>
        <source>Reading the SNOMED CT map…</source>
        <translation>SNOMED-CT-Zuordnung wird gelesen…</translation>
    </message>
    <message>
        <source>The SNOMED CT map could not be loaded.</source>
        <translation>Die SNOMED-CT-Zuordnung konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>The SNOMED CT map is loaded. It applies to records that you open from now on.</source>
        <translation>Die SNOMED-CT-Zuordnung ist geladen. Sie gilt für Akten, die Sie ab jetzt öffnen.</translation>
    </message>
    <message>
        <source>The SNOMED CT map could not be removed.</source>
        <translation>Die SNOMED-CT-Zuordnung konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>&amp;Unload SNOMED CT map (concepts: %1)</source>
        <translation>&amp;SNOMED-CT-Zuordnung entfernen (Konzepte: %1)</translation>
    </message>
    <message>
        <source>&amp;Unload SNOMED CT map</source>
        <translation>&amp;SNOMED-CT-Zuordnung entfernen</translation>
    </message>
    <message>
        <source>Search for a diagnosis</source>
        <translation>Diagnose suchen</translation>
    </message>
    <message>
        <source>A name or an ICD code, such as atrial fib or I48</source>
        <translation>ICD-Code oder englischer Name, etwa I48 oder atrial fib</translation>
    </message>
    <message>
        <source>Matching diagnoses</source>
        <translation>Passende Diagnosen</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>No diagnosis matches. Try fewer or shorter words.</source>
        <translation>Keine Diagnose passt. Versuchen Sie weniger oder kürzere Wörter.</translation>
    </message>
    <message>
        <source>Date of the diagnosis</source>
        <translation>Datum der Diagnose</translation>
    </message>
    <message>
        <source>With no date, it is taken as part of the problem list.</source>
        <translation>Ohne Datum gilt sie als Dauerdiagnose.</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Datum</translation>
    </message>
    <message>
        <source>How the list is read</source>
        <translation>So wird die Liste gelesen</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Nicht verwendet: %1</translation>
    </message>
    <message>
        <source>Not understood: added for you to check</source>
        <translation>Nicht verstanden: zur Prüfung hinzugefügt</translation>
    </message>
    <message>
        <source>Add a diagnosis</source>
        <translation>Diagnose hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add and &amp;continue</source>
        <translation>&amp;Hinzufügen und weiter</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Correct a diagnosis</source>
        <translation>Diagnose korrigieren</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>Diesen Code verwenden</translation>
    </message>
    <message>
        <source>Entries that will change: %1</source>
        <translation>Einträge, die sich ändern: %1</translation>
    </message>
    <message>
        <source>Paste a list of diagnoses</source>
        <translation>Diagnosenliste einfügen</translation>
    </message>
    <message>
        <source>&amp;Add all</source>
        <translation>&amp;Alle hinzufügen</translation>
    </message>
    <message>
        <source>ICD codes or names, one a line. Several codes may share a line.</source>
        <translation>ICD-Codes oder englische Namen, einer je Zeile. Mehrere Codes dürfen in einer Zeile stehen.</translation>
    </message>
    <message>
        <source>The list is longer than %1 characters. Open it as a file instead.</source>
        <translation>Die Liste ist länger als %1 Zeichen. Öffnen Sie sie stattdessen als Datei.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Mapped from text</source>
        <translation>Aus Text zugeordnet</translation>
    </message>
    <message>
        <source>Mapped from SNOMED</source>
        <translation>Aus SNOMED zugeordnet</translation>
    </message>
    <message>
        <source>Added by clinician</source>
        <translation>Ärztlich ergänzt</translation>
    </message>
    <message>
        <source>Coded by clinician</source>
        <translation>Ärztlich kodiert</translation>
    </message>
    <message>
        <source>To confirm: %1</source>
        <translation>Zu bestätigen: %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The record&apos;s wording</source>
        <translation>Wortlaut der Akte</translation>
    </message>
    <message>
        <source>Recorded code</source>
        <translation>Erfasster Code</translation>
    </message>
    <message>
        <source>Source of the code</source>
        <translation>Herkunft des Codes</translation>
    </message>
    <message>
        <source>A month or a year alone will do.</source>
        <translation>Monat oder Jahr allein genügt.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Gelesen als %1</translation>
    </message>
    <message>
        <source>Write a date such as 14 Jul 1995, Jul 1995 or 1995.</source>
        <translation>Schreiben Sie ein Datum wie 14. Juli 1995, Juli 1995 oder 1995.</translation>
    </message>
    <message>
        <source>%1 or %2? Write the month by name.</source>
        <translation>%1 oder %2? Schreiben Sie den Monatsnamen.</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 liegt in der Zukunft.</translation>
    </message>
    <message>
        <source>%1 is before the patient&apos;s birth.</source>
        <translation>%1 liegt vor der Geburt des Patienten.</translation>
    </message>
    <message>
        <source>Remembered answers</source>
        <translation>Gemerkte Antworten</translation>
    </message>
    <message>
        <source>For&amp;get answers about tables</source>
        <translation>Antworten &amp;zu Tabellen vergessen</translation>
    </message>
    <message>
        <source>Forget and ask a&amp;gain</source>
        <translation>&amp;Vergessen und erneut fragen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>Nicht lesen</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Diagnosis code</source>
        <translation>Diagnosecode</translation>
    </message>
    <message>
        <source>Diagnosis in words</source>
        <translation>Diagnosetext</translation>
    </message>
    <message>
        <source>Date of diagnosis</source>
        <translation>Diagnosedatum</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Geburtsdatum</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Vollständiger Name</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Code system</source>
        <translation>Codesystem</translation>
    </message>
    <message>
        <source>Certainty or status</source>
        <translation>Sicherheit oder Status</translation>
    </message>
    <message>
        <source>Visit ID</source>
        <translation>Kontakt-ID</translation>
    </message>
    <message>
        <source>End of visit</source>
        <translation>Ende des Kontakts</translation>
    </message>
    <message>
        <source>Care setting</source>
        <translation>Versorgungsart</translation>
    </message>
    <message>
        <source>Issuer of the ID</source>
        <translation>Aussteller der ID</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>Geburtsjahr</translation>
    </message>
    <message>
        <source>Month of birth</source>
        <translation>Geburtsmonat</translation>
    </message>
    <message>
        <source>Day of birth</source>
        <translation>Geburtstag</translation>
    </message>
    <message>
        <source>Year of that age</source>
        <translation>Jahr dieser Altersangabe</translation>
    </message>
    <message>
        <source>Date of death</source>
        <translation>Sterbedatum</translation>
    </message>
    <message>
        <source>Has died</source>
        <translation>Ist verstorben</translation>
    </message>
    <message>
        <source>Discharge status</source>
        <translation>Entlassungsart</translation>
    </message>
    <message>
        <source>Observed from</source>
        <translation>Beobachtet ab</translation>
    </message>
    <message>
        <source>Observed until</source>
        <translation>Beobachtet bis</translation>
    </message>
    <message>
        <source>Left the practice</source>
        <translation>Praxis verlassen</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Die ersten Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>The codes were saved as numbers, which drops leading zeros. &quot;%1&quot; could be:</source>
        <translation>Die Codes wurden als Zahlen gespeichert, wobei führende Nullen verloren gehen. „%1“ könnte sein:</translation>
    </message>
    <message>
        <source>No column is read as the diagnosis.</source>
        <translation>Keine Spalte wird als Diagnose gelesen.</translation>
    </message>
    <message>
        <source>No column names the patient. Go on only if the whole table is about one person.</source>
        <translation>Keine Spalte nennt den Patienten. Fahren Sie nur fort, wenn die ganze Tabelle eine einzige Person betrifft.</translation>
    </message>
    <message>
        <source>No column is read as the date of the diagnosis.</source>
        <translation>Keine Spalte wird als Diagnosedatum gelesen.</translation>
    </message>
    <message>
        <source>The columns were read as you chose for an earlier table with the same header.</source>
        <translation>Die Spalten wurden so gelesen, wie Sie es für eine frühere Tabelle mit derselben Kopfzeile gewählt haben.</translation>
    </message>
    <message>
        <source>Codes that may have lost a zero were left for review, as you chose earlier.</source>
        <translation>Codes, denen eine Null fehlen könnte, bleiben zur Prüfung offen, wie zuvor gewählt.</translation>
    </message>
    <message>
        <source>Dates were read day first, as you chose earlier.</source>
        <translation>Datumsangaben wurden mit dem Tag zuerst gelesen, wie zuvor gewählt.</translation>
    </message>
    <message>
        <source>Dates were read month first, as you chose earlier.</source>
        <translation>Datumsangaben wurden mit dem Monat zuerst gelesen, wie zuvor gewählt.</translation>
    </message>
    <message>
        <source>What does each column hold?</source>
        <translation>Was enthält jede Spalte?</translation>
    </message>
    <message>
        <source>Does the day or the month come first?</source>
        <translation>Steht der Tag oder der Monat zuerst?</translation>
    </message>
    <message>
        <source>Have the codes lost leading zeros?</source>
        <translation>Fehlen den Codes führende Nullen?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The choices above the columns are guesses. Please check each.</source>
        <translation>Die Auswahl über den Spalten ist geraten. Bitte prüfen Sie jede.</translation>
    </message>
    <message>
        <source>&amp;Leave this table out</source>
        <translation>&amp;Diese Tabelle weglassen</translation>
    </message>
    <message>
        <source>No date in the table settles it. Which date is &quot;%1&quot;?</source>
        <translation>Kein Datum der Tabelle entscheidet das. Welches Datum ist „%1“?</translation>
    </message>
    <message>
        <source>&amp;Day first: %1</source>
        <translation>&amp;Tag zuerst: %1</translation>
    </message>
    <message>
        <source>&amp;Month first: %1</source>
        <translation>&amp;Monat zuerst: %1</translation>
    </message>
    <message>
        <source>&amp;Zeros may be lost: leave such codes for me to check</source>
        <translation>&amp;Nullen können fehlen: solche Codes prüfe ich selbst</translation>
    </message>
    <message>
        <source>&amp;No zero was lost: read every code as it stands</source>
        <translation>&amp;Keine Null fehlt: jeden Code lesen, wie er dasteht</translation>
    </message>
    <message>
        <source>&amp;Remember this for tables with the same header</source>
        <translation>&amp;Für Tabellen mit derselben Kopfzeile merken</translation>
    </message>
    <message>
        <source>Are these codes ICD-9 or ICD-10?</source>
        <translation>Sind das ICD-9- oder ICD-10-Codes?</translation>
    </message>
    <message>
        <source>Import again</source>
        <translation>Erneut importieren</translation>
    </message>
    <message>
        <source>They exist in both revisions, and the records do not say which is meant. If you cancel, they stay unused, for you to check in the Record tab.</source>
        <translation>Es gibt sie in beiden Revisionen, und die Akten sagen nicht, welche gemeint ist. Wenn Sie abbrechen, bleiben sie unverwendet und können im Reiter „Akte“ geprüft werden.</translation>
    </message>
    <message>
        <source>Meaning in ICD-9</source>
        <translation>Bedeutung in ICD-9</translation>
    </message>
    <message>
        <source>Meaning in ICD-10</source>
        <translation>Bedeutung in ICD-10</translation>
    </message>
    <message>
        <source>New patient</source>
        <translation>Neuer Patient</translation>
    </message>
    <message>
        <source>Continue to diagnoses</source>
        <translation>Weiter zu den Diagnosen</translation>
    </message>
    <message>
        <source>Patient&apos;s details</source>
        <translation>Stammdaten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>&amp;Family name</source>
        <translation>&amp;Nachname</translation>
    </message>
    <message>
        <source>&amp;Given name</source>
        <translation>&amp;Vorname</translation>
    </message>
    <message>
        <source>&amp;Identifier</source>
        <translation>&amp;ID</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>&amp;Sex</source>
        <translation>&amp;Geschlecht</translation>
    </message>
    <message>
        <source>Such as 14 Jul 1945. The year alone will do.</source>
        <translation>Etwa 14. Juli 1945. Das Jahr allein genügt.</translation>
    </message>
    <message>
        <source>&amp;Birth date</source>
        <translation>G&amp;eburtsdatum</translation>
    </message>
    <message>
        <source>&amp;Add diagnosis...</source>
        <translation>Diagnose &amp;hinzufügen...</translation>
    </message>
    <message>
        <source>Paste a &amp;list...</source>
        <translation>&amp;Liste einfügen...</translation>
    </message>
    <message>
        <source>Name, &amp;sex and birth date...</source>
        <translation>Name, &amp;Geschlecht und Geburtsdatum...</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Akte</translation>
    </message>
    <message>
        <source>&amp;New patient...</source>
        <translation>Neuer &amp;Patient...</translation>
    </message>
    <message>
        <source>%1 (ICD-9)</source>
        <translation>%1 (ICD-9)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a list</source>
        <translation>Liste hinzufügen</translation>
    </message>
    <message>
        <source>Exclude a diagnosis</source>
        <translation>Diagnose ausnehmen</translation>
    </message>
    <message>
        <source>Include a diagnosis again</source>
        <translation>Diagnose wieder einbeziehen</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>Als durchgesehen markieren</translation>
    </message>
    <message>
        <source>Mark as not reviewed</source>
        <translation>Als nicht durchgesehen markieren</translation>
    </message>
    <message>
        <source>Change the patient&apos;s details</source>
        <translation>Stammdaten ändern</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>The record gives neither the patient&apos;s sex nor a birth date. Results need both.</source>
        <translation>Die Akte nennt weder Geschlecht noch Geburtsdatum. Für Ergebnisse ist beides nötig.</translation>
    </message>
    <message>
        <source>&amp;Enter details…</source>
        <translation>Stammdaten &amp;eingeben…</translation>
    </message>
    <message>
        <source>I have &amp;reviewed these</source>
        <translation>&amp;Ich habe sie durchgesehen</translation>
    </message>
    <message>
        <source>Add diagnosis…</source>
        <translation>Diagnose hinzufügen…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Liste einfügen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>Anzuzeigende Einträge</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Changed by clinician</source>
        <translation>Ärztlich geändert</translation>
    </message>
    <message>
        <source>Filter the entries</source>
        <translation>Einträge filtern</translation>
    </message>
    <message>
        <source>Wording, code or date</source>
        <translation>Text, Code oder Datum</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>Entries of the record</source>
        <translation>Einträge der Akte</translation>
    </message>
    <message>
        <source>&amp;Correct…</source>
        <translation>&amp;Korrigieren…</translation>
    </message>
    <message>
        <source>The record has no entry yet. Add a diagnosis, or paste a list.</source>
        <translation>Die Akte hat noch keinen Eintrag. Fügen Sie eine Diagnose hinzu oder eine Liste ein.</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Kein Eintrag passt.</translation>
    </message>
    <message>
        <source>Entries with no recognised ICD code: %1. There is no result until you have coded or reviewed them.</source>
        <translation>Einträge ohne erkannten ICD-Code: %1. Ein Ergebnis gibt es erst, wenn Sie sie kodiert oder durchgesehen haben.</translation>
    </message>
    <message>
        <source>Entries with no recognised ICD code: %1. Results are incomplete until each is coded or excluded.</source>
        <translation>Einträge ohne erkannten ICD-Code: %1. Die Ergebnisse sind unvollständig, bis jeder kodiert oder ausgenommen ist.</translation>
    </message>
    <message>
        <source>Screening…</source>
        <translation>Screening läuft…</translation>
    </message>
    <message>
        <source>Not screened. The list shows what the models would read.</source>
        <translation>Kein Screening. Die Liste zeigt, was die Modelle lesen würden.</translation>
    </message>
    <message>
        <source>Record (details missing)</source>
        <translation>Akte (Angaben fehlen)</translation>
    </message>
    <message>
        <source>Record (%1 to check)</source>
        <translation>Akte (%1 zu prüfen)</translation>
    </message>
    <message>
        <source>Incl&amp;ude again</source>
        <translation>&amp;Wieder einbeziehen</translation>
    </message>
    <message>
        <source>Excl&amp;ude</source>
        <translation>A&amp;usnehmen</translation>
    </message>
    <message>
        <source>Apply to the %1 entries li&amp;ke this</source>
        <translation>Auf die %1 &amp;gleichartigen Einträge anwenden</translation>
    </message>
    <message>
        <source>Possible codes. Choose one only if it is right:</source>
        <translation>Mögliche Codes. Wählen Sie nur einen, der zutrifft:</translation>
    </message>
    <message>
        <source>No code resembles this entry. Correct it to search for one, or exclude it.</source>
        <translation>Kein Code ähnelt diesem Eintrag. Korrigieren Sie ihn, um einen zu suchen, oder nehmen Sie ihn aus.</translation>
    </message>
    <message>
        <source>Drivers: %1</source>
        <translation>Einflussfaktoren: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Main drivers</source>
        <translation>Wichtigste Einflussfaktoren</translation>
    </message>
    <message>
        <source>After visit %1 of %2: %3</source>
        <translation>Nach Kontakt %1 von %2: %3</translation>
    </message>
    <message>
        <source>How the picture grew</source>
        <translation>Wie das Bild entstand</translation>
    </message>
    <message>
        <source>A ring marks what is new since the picture before.</source>
        <translation>Ein Ring markiert, was seit dem vorigen Bild neu ist.</translation>
    </message>
    <message>
        <source>Stroke risk after each visit, in 1,000 within a year</source>
        <translation>Schlaganfallrisiko nach jedem Kontakt, von 1000 binnen eines Jahres</translation>
    </message>
    <message>
        <source>Visits, latest first</source>
        <translation>Kontakte, neueste zuerst</translation>
    </message>
    <message>
        <source>Diagnoses in the graph</source>
        <translation>Diagnosen im Graphen</translation>
    </message>
    <message>
        <source>What was not used</source>
        <translation>Was nicht verwendet wurde</translation>
    </message>
    <message>
        <source>Model facts: %1</source>
        <translation>Modellsteckbrief: %1</translation>
    </message>
    <message>
        <source>Your health check, in plain words</source>
        <translation>Ihr Gesundheitscheck, einfach erklärt</translation>
    </message>
    <message>
        <source>A computer program compared the diagnoses in your record with those of many other people. It helps your doctor decide what to look at. It does not diagnose anything, and cannot tell what will happen to you.</source>
        <translation>Ein Computerprogramm hat die Diagnosen in Ihrer Akte mit denen vieler anderer Menschen verglichen. Es hilft Ihrer Ärztin oder Ihrem Arzt zu entscheiden, worauf zu achten ist. Es stellt keine Diagnose und kann nicht sagen, was bei Ihnen geschehen wird.</translation>
    </message>
    <message>
        <source>Your chance of a stroke in the next year</source>
        <translation>Ihr Risiko für einen Schlaganfall im nächsten Jahr</translation>
    </message>
    <message>
        <source>You had a stroke or mini-stroke recently. In the first months your chance is higher than the number here.</source>
        <translation>Sie hatten vor Kurzem einen Schlaganfall oder Mini-Schlaganfall. In den ersten Monaten ist Ihr Risiko höher als die Zahl hier.</translation>
    </message>
    <message>
        <source>The program could not work this out from your record. That does not mean that your chance is low.</source>
        <translation>Das Programm konnte dies aus Ihrer Akte nicht berechnen. Das heißt nicht, dass Ihr Risiko niedrig ist.</translation>
    </message>
    <message>
        <source>Among people with a record like yours, about %1 have a stroke or mini-stroke (TIA) within a year. The true number is probably between %2 and %3. Among all people of your age and sex it is about %4.</source>
        <translation>Unter Menschen mit einer Akte wie Ihrer haben etwa %1 binnen eines Jahres einen Schlaganfall oder Mini-Schlaganfall (TIA). Die wahre Zahl liegt wahrscheinlich zwischen %2 und %3. Unter allen Menschen Ihres Alters und Geschlechts sind es etwa %4.</translation>
    </message>
    <message>
        <source>This result is incomplete: part of your record could not be read, so your chance may be higher.</source>
        <translation>Dieses Ergebnis ist unvollständig: Ein Teil Ihrer Akte war nicht lesbar, daher kann Ihr Risiko höher sein.</translation>
    </message>
    <message>
        <source>The program does not know your blood pressure or your medicines. Both change your chance.</source>
        <translation>Das Programm kennt weder Ihren Blutdruck noch Ihre Medikamente. Beides verändert Ihr Risiko.</translation>
    </message>
    <message>
        <source>What your doctor plans to check</source>
        <translation>Was Ihre Ärztin oder Ihr Arzt abklären möchte</translation>
    </message>
    <message>
        <source>Being on this list does not mean that you have the condition.</source>
        <translation>Dass eine Krankheit hier steht, heißt nicht, dass Sie sie haben.</translation>
    </message>
    <message>
        <source>When to get help at once</source>
        <translation>Wann Sie sofort Hilfe holen müssen</translation>
    </message>
    <message>
        <source>Whatever this page says, call the emergency number if your face droops, an arm or leg goes weak, or your speech or sight suddenly changes, even if it passes.</source>
        <translation>Ganz gleich, was auf dieser Seite steht: Wählen Sie den Notruf, wenn eine Gesichtshälfte herabhängt, ein Arm oder Bein schwach wird oder sich Sprache oder Sehen plötzlich verändern, auch wenn es wieder vergeht.</translation>
    </message>
    <message>
        <source>The wording of this page is model-written.</source>
        <translation>Der Text dieser Seite wurde von einem KI-Modell verfasst.</translation>
    </message>
    <message>
        <source>Further rows, shown only in the window: %1</source>
        <translation>Weitere Zeilen, nur im Programmfenster: %1</translation>
    </message>
    <message>
        <source>Screened as of %1. Created %2, %3.</source>
        <translation>Screening zum Stichtag %1. Erstellt am %2, %3.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>There is no patient to report on.</source>
        <translation>Es gibt keinen Patienten für einen Bericht.</translation>
    </message>
    <message>
        <source>The report could not be printed.</source>
        <translation>Der Bericht konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>This would overwrite a workspace or a backup. Choose another name.</source>
        <translation>Das würde einen Arbeitsbereich oder eine Sicherung überschreiben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The report could not be saved as %1: %2</source>
        <translation>Der Bericht konnte nicht als %1 gespeichert werden: %2</translation>
    </message>
    <message>
        <source>Screening report</source>
        <translation>Screening-Bericht</translation>
    </message>
    <message>
        <source>Screening report as of %1</source>
        <translation>Screening-Bericht zum %1</translation>
    </message>
    <message>
        <source>Main drivers: %1</source>
        <translation>Wichtigste Einflussfaktoren: %1</translation>
    </message>
    <message>
        <source>Usual first check (model-written)</source>
        <translation>Übliche Erstabklärung (KI-verfasst)</translation>
    </message>
    <message>
        <source>Clinician&apos;s marks and notes</source>
        <translation>Ärztliche Vermerke und Notizen</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Vermerk</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>No entry.</source>
        <translation>Kein Eintrag.</translation>
    </message>
    <message>
        <source>Visit graph</source>
        <translation>Kontaktgraph</translation>
    </message>
    <message>
        <source>Plus and minus zoom, and the arrow keys move. The tables hold the same facts.</source>
        <translation>Plus und Minus zoomen, die Pfeiltasten verschieben. Die Tabellen enthalten dieselben Angaben.</translation>
    </message>
    <message>
        <source>Chronic</source>
        <translation>Chronisch</translation>
    </message>
    <message>
        <source>First coded: %1</source>
        <translation>Zuerst kodiert: %1</translation>
    </message>
    <message>
        <source>Times coded so far: %1</source>
        <translation>Bisherige Kodierungen: %1</translation>
    </message>
    <message>
        <source>Point at a code for all of its links; zoom in for titles.</source>
        <translation>Auf einen Code zeigen für alle Verbindungen; vergrößern für Titel.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Ganze Karte zeigen</translation>
    </message>
    <message>
        <source>Found: %1 of %2 on this map.</source>
        <translation>Gefunden: %1 von %2 auf dieser Karte.</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>Den ganzen Graphen zeigen</translation>
    </message>
    <message>
        <source>&amp;Tables…</source>
        <translation>&amp;Tabellen…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abspi&amp;elen</translation>
    </message>
    <message>
        <source>Visit %1 of %2</source>
        <translation>Kontakt %1 von %2</translation>
    </message>
    <message>
        <source>Undated history</source>
        <translation>Undatierte Vorgeschichte</translation>
    </message>
    <message>
        <source>Stroke risk after it: %1</source>
        <translation>Schlaganfallrisiko danach: %1</translation>
    </message>
    <message>
        <source>Coded at this visit</source>
        <translation>Bei diesem Kontakt kodiert</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>There is no graph: no disease was coded up to the screening date. Symptom, injury and status codes are not drawn.</source>
        <translation>Es gibt keinen Graphen: Bis zum Stichtag wurde keine Krankheit kodiert. Symptom-, Verletzungs- und Statuscodes werden nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Up and down choose a suggestion. The table holds the same facts.</source>
        <translation>Auf und Ab wählen einen Vorschlag. Die Tabelle enthält dieselben Angaben.</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Hat</translation>
    </message>
    <message>
        <source>Similar patients who have it</source>
        <translation>Ähnliche Patienten damit</translation>
    </message>
    <message>
        <source>Only nearness has a meaning: the axes, the gaps and the sizes of groups have none (t-SNE).</source>
        <translation>Nur die Nähe hat eine Bedeutung: Achsen, Lücken und Gruppengrößen haben keine (t-SNE).</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Diagnosed</source>
        <translation>Diagnostiziert</translation>
    </message>
    <message>
        <source>Comorbidity rate</source>
        <translation>Komorbiditätsrate</translation>
    </message>
    <message>
        <source>A given B</source>
        <translation>A gegeben B</translation>
    </message>
    <message>
        <source>1 − correlation</source>
        <translation>1 − Korrelation</translation>
    </message>
    <message>
        <source>Cosine distance</source>
        <translation>Kosinusdistanz</translation>
    </message>
    <message>
        <source>Hamming distance</source>
        <translation>Hamming-Distanz</translation>
    </message>
    <message>
        <source>Likeness in the model</source>
        <translation>Ähnlichkeit im Modell</translation>
    </message>
    <message>
        <source>Discrepancy</source>
        <translation>Diskrepanz</translation>
    </message>
    <message>
        <source>Of the patients who have either disease, the share who have both.</source>
        <translation>Unter den Patienten mit mindestens einer der Krankheiten der Anteil mit beiden.</translation>
    </message>
    <message>
        <source>Of the patients who have disease B (the column), the share who also have disease A (the row).</source>
        <translation>Unter den Patienten mit Krankheit B (Spalte) der Anteil, der auch Krankheit A (Zeile) hat.</translation>
    </message>
    <message>
        <source>Below 1 the two diseases come together more often than by chance, and above 1 less often.</source>
        <translation>Unter 1 treten die beiden Krankheiten häufiger zusammen auf als durch Zufall, über 1 seltener.</translation>
    </message>
    <message>
        <source>It is 0 if the same patients have both diseases, and 1 if no patient has both.</source>
        <translation>Sie ist 0, wenn dieselben Patienten beide Krankheiten haben, und 1, wenn keiner beide hat.</translation>
    </message>
    <message>
        <source>The share of all patients who have one disease but not the other, which is small for any two rare ones.</source>
        <translation>Der Anteil aller Patienten, die nur eine der beiden Krankheiten haben; bei zwei seltenen ist er stets klein.</translation>
    </message>
    <message>
        <source>How alike the model finds the two diseases, from −1 to 1: the Pearson correlation of their CLDD embeddings.</source>
        <translation>Wie ähnlich die beiden Krankheiten für das Modell sind, von −1 bis 1: die Pearson-Korrelation ihrer CLDD-Einbettungen.</translation>
    </message>
    <message>
        <source>The gap between how often two diseases come together (comorbidity rate) and how alike the model finds them.</source>
        <translation>Der Abstand zwischen der Häufigkeit, mit der zwei Krankheiten zusammen auftreten (Komorbiditätsrate), und ihrer Ähnlichkeit im Modell.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Model: %1, version %2.</source>
        <translation>Modell: %1, Version %2.</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>Stichtag: %1.</translation>
    </message>
    <message>
        <source>As of each record&apos;s end.</source>
        <translation>Jeweils zum Aktenende.</translation>
    </message>
    <message>
        <source>Map of diseases</source>
        <translation>Karte der Krankheiten</translation>
    </message>
    <message>
        <source>Diseases that the model finds alike lie close together, and larger dots are commoner.</source>
        <translation>Krankheiten, die für das Modell ähnlich sind, liegen nah beieinander; größere Punkte sind häufigere Krankheiten.</translation>
    </message>
    <message>
        <source>Association is not cause.</source>
        <translation>Ein Zusammenhang ist keine Ursache.</translation>
    </message>
    <message>
        <source>Map of patients</source>
        <translation>Karte der Patienten</translation>
    </message>
    <message>
        <source>Shown: a random sample of %1 from %2 patients.</source>
        <translation>Angezeigt: eine Zufallsstichprobe von %1 aus %2 Patienten.</translation>
    </message>
    <message>
        <source>Shown: %1 of %2 patients.</source>
        <translation>Angezeigt: %1 von %2 Patienten.</translation>
    </message>
    <message>
        <source>Left out, because this model gives them no result: %1.</source>
        <translation>Weggelassen, weil dieses Modell für sie kein Ergebnis liefert: %1.</translation>
    </message>
    <message>
        <source>Left out, with no Elixhauser disease or no result in screening: %1.</source>
        <translation>Weggelassen, da ohne Elixhauser-Krankheit oder ohne Screening-Ergebnis: %1.</translation>
    </message>
    <message>
        <source>Patients whom the model finds alike in diagnoses, age and sex lie close together.</source>
        <translation>Patienten, die sich für das Modell in Diagnosen, Alter und Geschlecht ähneln, liegen nah beieinander.</translation>
    </message>
    <message>
        <source>Patients who share Elixhauser diseases with the same people lie close together.</source>
        <translation>Patienten, die Elixhauser-Krankheiten mit denselben Personen gemeinsam haben, liegen nah beieinander.</translation>
    </message>
    <message>
        <source>A label names a disease that most patients around it have.</source>
        <translation>Eine Beschriftung nennt eine Krankheit, die die meisten Patienten ringsum haben.</translation>
    </message>
    <message>
        <source>Association is not cause: age, and the way diseases are coded, also bring them together.</source>
        <translation>Ein Zusammenhang ist keine Ursache: Auch das Alter und die Art der Kodierung führen Krankheiten zusammen.</translation>
    </message>
    <message>
        <source>Counted in those of your patients who can be screened: %1 of %2.</source>
        <translation>Gezählt bei denjenigen Ihrer Patienten, für die ein Screening möglich ist: %1 von %2.</translation>
    </message>
    <message>
        <source>Counted in the %1 training patients of the coexisting model.</source>
        <translation>Gezählt bei den %1 Trainingspatienten des Modells für Begleitkrankheiten.</translation>
    </message>
    <message>
        <source>Not available is not zero: it would rest on a group of under %1 patients, or the model does not know the disease.</source>
        <translation>„Nicht verfügbar“ heißt nicht null: Der Wert würde auf einer Gruppe von weniger als %1 Patienten beruhen, oder das Modell kennt die Krankheit nicht.</translation>
    </message>
    <message>
        <source>%2 people: %1</source>
        <translation>%2 Personen: %1</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 Personen</translation>
    </message>
    <message>
        <source>None of this patient&apos;s diagnoses has a strong link to a suggestion.</source>
        <translation>Keine Diagnose dieses Patienten hat eine starke Verbindung zu einem Vorschlag.</translation>
    </message>
    <message>
        <source>The rate is how many were diagnosed with it within a year.</source>
        <translation>Die Rate gibt an, wie viele binnen eines Jahres diese Diagnose erhielten.</translation>
    </message>
    <message>
        <source>The rate is how many also had it.</source>
        <translation>Die Rate gibt an, wie viele diese Krankheit auch hatten.</translation>
    </message>
    <message>
        <source>The strongest paths from this patient&apos;s diagnoses, through the people in the training data who share them, to each suggestion. Point at a suggestion to follow it.</source>
        <translation>Die stärksten Pfade von den Diagnosen dieses Patienten über die Personen der Trainingsdaten, die sie teilen, zu jedem Vorschlag. Zeigen Sie auf einen Vorschlag, um ihm zu folgen.</translation>
    </message>
    <message>
        <source>A suggestion with no line has no one strong link.</source>
        <translation>Ein Vorschlag ohne Linie hat keine einzelne starke Verbindung.</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabelle…</translation>
    </message>
    <message>
        <source>Suggested diseases</source>
        <translation>Vorgeschlagene Krankheiten</translation>
    </message>
    <message>
        <source>Measures the model in use on these patients, and changes nothing. Start here.</source>
        <translation>Prüft das verwendete Modell an diesen Patienten und ändert nichts. Beginnen Sie hier.</translation>
    </message>
    <message>
        <source>This model gives ranks and no probabilities, so there is nothing to recalibrate. It can be fine-tuned.</source>
        <translation>Dieses Modell liefert Ränge und keine Wahrscheinlichkeiten; es gibt also nichts zu rekalibrieren. Es lässt sich feinabstimmen.</translation>
    </message>
    <message>
        <source>Moves the risks to the level seen in these patients. It needs the fewest events.</source>
        <translation>Passt die Risiken an das Niveau dieser Patienten an. Braucht die wenigsten Ereignisse.</translation>
    </message>
    <message>
        <source>Starts from the model in use, and adjusts what each diagnosis counts for.</source>
        <translation>Geht vom verwendeten Modell aus und passt das Gewicht jeder Diagnose an.</translation>
    </message>
    <message>
        <source>Learns from these patients alone. It pays only with very many of them.</source>
        <translation>Lernt allein aus diesen Patienten. Lohnt sich nur bei sehr vielen.</translation>
    </message>
    <message>
        <source>Com&amp;plete up to</source>
        <translation>V&amp;ollständig bis</translation>
    </message>
    <message>
        <source>&amp;Quick: fewer steps and fewer checks</source>
        <translation>S&amp;chnell: weniger Schritte und Prüfungen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>The date of the export, for records that do not say until when they are complete. Without it, a patient who did not come back cannot be counted as well.</source>
        <translation>Das Datum des Exports, für Akten, die nicht angeben, bis wann sie vollständig sind. Ohne es kann ein Patient, der nicht wiederkam, nicht als ereignisfrei zählen.</translation>
    </message>
    <message>
        <source>The date up to which the records are complete</source>
        <translation>Das Datum, bis zu dem die Akten vollständig sind</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Va&amp;lidate</source>
        <translation>&amp;Validieren</translation>
    </message>
    <message>
        <source>&amp;Recalibrate</source>
        <translation>&amp;Rekalibrieren</translation>
    </message>
    <message>
        <source>Fi&amp;ne-tune</source>
        <translation>&amp;Feinabstimmen</translation>
    </message>
    <message>
        <source>&amp;Train afresh</source>
        <translation>Neu &amp;trainieren</translation>
    </message>
    <message>
        <source>In the workspace (%1)</source>
        <translation>Im Arbeitsbereich (%1)</translation>
    </message>
    <message>
        <source>Opened, and not in a workspace (%1)</source>
        <translation>Geöffnet, in keinem Arbeitsbereich (%1)</translation>
    </message>
    <message>
        <source>In files (%1)</source>
        <translation>In Dateien (%1)</translation>
    </message>
    <message>
        <source>1,000 dots, of which %1 are marked</source>
        <translation>1000 Punkte, davon markiert: %1</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Details: %1</source>
        <translation>Details: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>No result: screening failed</source>
        <translation>Kein Ergebnis: Screening fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not screened as of today</source>
        <translation>Kein Screening zum heutigen Tag</translation>
    </message>
    <message>
        <source>The record says that this patient has died.</source>
        <translation>Laut Akte ist dieser Patient verstorben.</translation>
    </message>
    <message>
        <source>This record lies in the future. Its dates were probably shifted to protect the patient&apos;s identity.</source>
        <translation>Diese Akte liegt in der Zukunft. Ihre Datumsangaben wurden vermutlich verschoben, um die Identität des Patienten zu schützen.</translation>
    </message>
    <message>
        <source>&amp;Screen as of the record&apos;s end, %1</source>
        <translation>Screening &amp;zum Aktenende, %1</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>Vermerk</translation>
    </message>
    <message>
        <source>Note for the report</source>
        <translation>Notiz für den Bericht</translation>
    </message>
    <message>
        <source>Usual first check</source>
        <translation>Übliche Erstabklärung</translation>
    </message>
    <message>
        <source>None listed.</source>
        <translation>Keine hinterlegt.</translation>
    </message>
    <message>
        <source>%1 (model-written)</source>
        <translation>%1 (KI-verfasst)</translation>
    </message>
    <message>
        <source>No strong link.</source>
        <translation>Keine starke Verbindung.</translation>
    </message>
    <message>
        <source>Not only chronic</source>
        <translation>Nicht nur chronische</translation>
    </message>
    <message>
        <source>Also list acute diseases, and those that have no simple check.</source>
        <translation>Auch akute Krankheiten und solche ohne einfache Abklärung aufführen.</translation>
    </message>
    <message>
        <source>Not today&apos;s picture</source>
        <translation>Nicht der heutige Stand</translation>
    </message>
    <message>
        <source>Screen as of</source>
        <translation>Screening zum Stichtag</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Record&apos;s end</source>
        <translation>Aktenende</translation>
    </message>
    <message>
        <source>Another date</source>
        <translation>Anderes Datum</translation>
    </message>
    <message>
        <source>Screening date</source>
        <translation>Stichtag des Screenings</translation>
    </message>
    <message>
        <source>&amp;As of</source>
        <translation>&amp;Stichtag</translation>
    </message>
    <message>
        <source>Open records</source>
        <translation>Akten öffnen</translation>
    </message>
    <message>
        <source>Open a folder of records</source>
        <translation>Ordner mit Akten öffnen</translation>
    </message>
    <message>
        <source>Choose a folder for the reports</source>
        <translation>Ordner für die Berichte wählen</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Es wurde nichts gedruckt.</translation>
    </message>
    <message>
        <source>What was used</source>
        <translation>Verwendete Daten</translation>
    </message>
    <message>
        <source>Model facts</source>
        <translation>Modellsteckbrief</translation>
    </message>
    <message>
        <source>The records could not be opened.</source>
        <translation>Die Akten konnten nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Views of the patient</source>
        <translation>Ansichten zum Patienten</translation>
    </message>
    <message>
        <source>Choose a patient from the list, or type a name and press Enter.</source>
        <translation>Wählen Sie einen Patienten aus der Liste, oder tippen Sie einen Namen und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Opening records</source>
        <translation>Akten werden geöffnet</translation>
    </message>
    <message>
        <source>Opening… %p%</source>
        <translation>Öffnen… %p %</translation>
    </message>
    <message>
        <source>Recalibrated</source>
        <translation>Rekalibriert</translation>
    </message>
    <message>
        <source>Fine-tuned</source>
        <translation>Feinabgestimmt</translation>
    </message>
    <message>
        <source>Trained afresh</source>
        <translation>Neu trainiert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use this one…</source>
        <translation>Verwenden…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Model studio</source>
        <translation>Modellstudio</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>The worklist marks earlier results as not up to date until everyone is screened again.</source>
        <translation>Die Arbeitsliste kennzeichnet frühere Ergebnisse als nicht aktuell, bis das Screening für alle wiederholt ist.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Versions of this model</source>
        <translation>Versionen dieses Modells</translation>
    </message>
    <message>
        <source>Progress of this step</source>
        <translation>Fortschritt dieses Schritts</translation>
    </message>
    <message>
        <source>Reading the patients</source>
        <translation>Patienten werden gelesen</translation>
    </message>
    <message>
        <source>Add a model file</source>
        <translation>Modelldatei hinzufügen</translation>
    </message>
    <message>
        <source>Model files (*.safetensors)</source>
        <translation>Modelldateien (*.safetensors)</translation>
    </message>
    <message>
        <source>The model was not added.</source>
        <translation>Das Modell wurde nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>Version %2 is now among the versions of &quot;%1&quot;. It is not in use until you choose it.</source>
        <translation>Version %2 gehört jetzt zu den Versionen von „%1“. Sie wird erst verwendet, wenn Sie sie auswählen.</translation>
    </message>
    <message>
        <source>Bundled model</source>
        <translation>Mitgeliefertes Modell</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Verwendet: %1</translation>
    </message>
    <message>
        <source>Patients whose edits, marks or notes are not saved: %1. To keep them, cancel and save them to a workspace.</source>
        <translation>Patienten mit nicht gespeicherten Änderungen, Vermerken oder Notizen: %1. Um sie zu behalten, brechen Sie ab und speichern Sie sie in einem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language of the window and the report changes at the next start.</source>
        <translation>Die Sprache von Fenster und Bericht ändert sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>Model-written translation</source>
        <translation>KI-Übersetzung</translation>
    </message>
    <message>
        <source>About Prodrome</source>
        <translation>Über Prodrome</translation>
    </message>
    <message>
        <source>It has not been clinically validated and has no regulatory approval. The usual first checks are model-written. It opens no network connection.</source>
        <translation>Das Programm ist nicht klinisch validiert und hat keine behördliche Zulassung. Die üblichen Erstabklärungen hat ein KI-Modell verfasst. Es öffnet keine Netzwerkverbindung.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open files...</source>
        <translation>Dateien ö&amp;ffnen...</translation>
    </message>
    <message>
        <source>Open &amp;folder...</source>
        <translation>&amp;Ordner öffnen...</translation>
    </message>
    <message>
        <source>&amp;Close records</source>
        <translation>&amp;Akten schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Pat&amp;ient</source>
        <translation>&amp;Patient</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Nächster</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Vorheriger</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Model facts</source>
        <translation>&amp;Modellsteckbrief</translation>
    </message>
    <message>
        <source>&amp;About Prodrome</source>
        <translation>Über &amp;Prodrome</translation>
    </message>
    <message>
        <source>invented demo patient</source>
        <translation>erfundener Demopatient</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Patient suchen</translation>
    </message>
    <message>
        <source>Name, ID or birth date</source>
        <translation>Name, ID oder Geburtsdatum</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Patients: %1</source>
        <translation>Patienten: %1</translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>Gefunden: %1 von %2</translation>
    </message>
    <message>
        <source>Import &amp;warnings (%1)</source>
        <translation>Imp&amp;ortwarnungen (%1)</translation>
    </message>
    <message>
        <source>Import warnings</source>
        <translation>Importwarnungen</translation>
    </message>
    <message>
        <source>File, row and cause</source>
        <translation>Datei, Zeile und Ursache</translation>
    </message>
    <message>
        <source>Local model in use: %1</source>
        <translation>Lokales Modell verwendet: %1</translation>
    </message>
    <message>
        <source>&amp;Export PDF...</source>
        <translation>PDF e&amp;xportieren...</translation>
    </message>
    <message>
        <source>&amp;Print...</source>
        <translation>&amp;Drucken...</translation>
    </message>
    <message>
        <source>Print pre&amp;view...</source>
        <translation>D&amp;ruckvorschau...</translation>
    </message>
    <message>
        <source>&amp;Report set-up...</source>
        <translation>Bericht &amp;einrichten...</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>The report was saved.</source>
        <translation>Der Bericht wurde gespeichert.</translation>
    </message>
    <message>
        <source>The report was not saved.</source>
        <translation>Der Bericht wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Report set-up</source>
        <translation>Bericht einrichten</translation>
    </message>
    <message>
        <source>The clinic&apos;s name, then up to three lines of address</source>
        <translation>Name der Praxis, dann bis zu drei Adresszeilen</translation>
    </message>
    <message>
        <source>&amp;Letterhead</source>
        <translation>&amp;Briefkopf</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Add the &amp;detail pages</source>
        <translation>&amp;Detailseiten anfügen</translation>
    </message>
    <message>
        <source>Add a plain-language page &amp;for the patient</source>
        <translation>&amp;Leicht verständliche Seite für den Patienten anfügen</translation>
    </message>
    <message>
        <source>Stroke risk and the diseases most worth checking for, from a patient&apos;s coded history.</source>
        <translation>Schlaganfallrisiko und die Krankheiten, deren Abklärung am ehesten lohnt, aus der kodierten Vorgeschichte.</translation>
    </message>
    <message>
        <source>Or drop files or a folder here. Nothing leaves this computer.</source>
        <translation>Oder ziehen Sie Dateien oder einen Ordner hierher. Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Try an invented patient</source>
        <translation>Mit einem erfundenen Patienten ausprobieren</translation>
    </message>
    <message>
        <source>%1, age %2</source>
        <translation>%1, %2 Jahre</translation>
    </message>
    <message>
        <source>Visits: %1</source>
        <translation>Kontakte: %1</translation>
    </message>
    <message>
        <source>Workspace created</source>
        <translation>Arbeitsbereich angelegt</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Entsperrt</translation>
    </message>
    <message>
        <source>Unlocked with the recovery key</source>
        <translation>Mit dem Wiederherstellungsschlüssel entsperrt</translation>
    </message>
    <message>
        <source>Passphrase changed</source>
        <translation>Passphrase geändert</translation>
    </message>
    <message>
        <source>Recovery key replaced</source>
        <translation>Wiederherstellungsschlüssel ersetzt</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Restored from a backup</source>
        <translation>Aus einer Sicherung wiederhergestellt</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Identity confirmed</source>
        <translation>Identität bestätigt</translation>
    </message>
    <message>
        <source>Viewed</source>
        <translation>Angesehen</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Vermerk gesetzt</translation>
    </message>
    <message>
        <source>Screened</source>
        <translation>Screening</translation>
    </message>
    <message>
        <source>Exported or printed</source>
        <translation>Exportiert oder gedruckt</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Checking the log&apos;s seals…</source>
        <translation>Siegel des Protokolls werden geprüft…</translation>
    </message>
    <message>
        <source>Only the open &amp;patient</source>
        <translation>Nur &amp;der geöffnete Patient</translation>
    </message>
    <message>
        <source>Every entry&apos;s seal is intact.</source>
        <translation>Das Siegel jedes Eintrags ist intakt.</translation>
    </message>
    <message>
        <source>The log was altered at or just before entry %1.</source>
        <translation>Das Protokoll wurde bei oder kurz vor Eintrag %1 verändert.</translation>
    </message>
    <message>
        <source>The audit log could not be read.</source>
        <translation>Das Zugriffsprotokoll konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Zugriffsprotokoll</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Patient no.</source>
        <translation>Patientennr.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>No longer in the workspace</source>
        <translation>Nicht mehr im Arbeitsbereich</translation>
    </message>
    <message>
        <source>&amp;Newer</source>
        <translation>&amp;Neuere</translation>
    </message>
    <message>
        <source>&amp;Older</source>
        <translation>Äl&amp;tere</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Since the screening of %1</source>
        <translation>Seit dem Screening vom %1</translation>
    </message>
    <message>
        <source>This patient has no earlier screening. Each result for today is kept from now on.</source>
        <translation>Für diesen Patienten gibt es kein früheres Screening. Ab jetzt wird jedes Ergebnis zum aktuellen Tag aufbewahrt.</translation>
    </message>
    <message>
        <source>Screenings are kept once the patient is saved to a workspace.</source>
        <translation>Screenings werden aufbewahrt, sobald der Patient in einem Arbeitsbereich gespeichert ist.</translation>
    </message>
    <message>
        <source>Past screenings</source>
        <translation>Frühere Screenings</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Stichtag</translation>
    </message>
    <message>
        <source>%1, in 1,000</source>
        <translation>%1, von 1000</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>First screening</source>
        <translation>Erstes Screening</translation>
    </message>
    <message>
        <source>Screening of %1</source>
        <translation>Screening vom %1</translation>
    </message>
    <message>
        <source>Stroke or TIA</source>
        <translation>Schlaganfall/TIA</translation>
    </message>
    <message>
        <source>Heart, vessels</source>
        <translation>Herz, Gefäße</translation>
    </message>
    <message>
        <source>Lungs</source>
        <translation>Lunge</translation>
    </message>
    <message>
        <source>diagnosed</source>
        <translation>diagnostiziert</translation>
    </message>
    <message>
        <source>The model version has changed, so results may differ although the patient does not.</source>
        <translation>Die Modellversion hat sich geändert; Ergebnisse können daher abweichen, obwohl sich beim Patienten nichts geändert hat.</translation>
    </message>
    <message>
        <source>New diagnoses: %1.</source>
        <translation>Neue Diagnosen: %1.</translation>
    </message>
    <message>
        <source>No longer counted: %1.</source>
        <translation>Nicht mehr berücksichtigt: %1.</translation>
    </message>
    <message>
        <source>%1, in 1,000: %2 → %3.</source>
        <translation>%1, von 1000: %2 → %3.</translation>
    </message>
    <message>
        <source>Newly suggested: %1.</source>
        <translation>Neu vorgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Same ID, issuer unknown</source>
        <translation>Gleiche ID, Aussteller unbekannt</translation>
    </message>
    <message>
        <source>Other birth date or sex</source>
        <translation>Geburtsdatum oder Geschlecht anders</translation>
    </message>
    <message>
        <source>Several patients fit</source>
        <translation>Mehrere Patienten passen</translation>
    </message>
    <message>
        <source>Whose records are these?</source>
        <translation>Wem gehören diese Akten?</translation>
    </message>
    <message>
        <source>Opened record</source>
        <translation>Geöffnete Akte</translation>
    </message>
    <message>
        <source>Stored patient</source>
        <translation>Gespeicherter Patient</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Zweifel</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>These records were not saved, because only you can say whose they are. Joining adds the record&apos;s entries to the stored patient, who also takes its name, birth date and sex. It cannot be undone.</source>
        <translation>Diese Akten wurden nicht gespeichert, weil nur Sie sagen können, wem sie gehören. Beim Zusammenführen erhält der gespeicherte Patient die Einträge der Akte und auch deren Namen, Geburtsdatum und Geschlecht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Join &amp;all whose birth date and sex fit (%1)</source>
        <translation>Alle &amp;zusammenführen, deren Geburtsdatum und Geschlecht passen (%1)</translation>
    </message>
    <message>
        <source>Add all the &amp;rest as new patients</source>
        <translation>&amp;Alle übrigen neu anlegen</translation>
    </message>
    <message>
        <source>Sa&amp;me patient</source>
        <translation>&amp;Derselbe Patient</translation>
    </message>
    <message>
        <source>&amp;New patient</source>
        <translation>&amp;Neuer Patient</translation>
    </message>
    <message>
        <source>&amp;Do not save</source>
        <translation>Nicht &amp;speichern</translation>
    </message>
    <message>
        <source>Same patient</source>
        <translation>Derselbe Patient</translation>
    </message>
    <message>
        <source>&amp;Save as answered</source>
        <translation>&amp;Wie beantwortet speichern</translation>
    </message>
    <message>
        <source>No report was made, because the audit log could not be written.</source>
        <translation>Es wurde kein Bericht erstellt, weil das Zugriffsprotokoll nicht geschrieben werden konnte.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Erneut starten</translation>
    </message>
    <message>
        <source>The work could not be finished.</source>
        <translation>Der Vorgang konnte nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The workspace could not be opened.</source>
        <translation>Der Arbeitsbereich konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Unsaved edits, marks and notes were lost.</source>
        <translation>Nicht gespeicherte Änderungen, Vermerke und Notizen sind verloren gegangen.</translation>
    </message>
    <message>
        <source>Patients who are too damaged to be listed: %1</source>
        <translation>Patienten, deren Daten zu beschädigt für die Liste sind: %1</translation>
    </message>
    <message>
        <source>Some edits, marks or notes were not saved when the workspace was locked. To keep them, cancel, unlock it and save them.</source>
        <translation>Einige Änderungen, Vermerke oder Notizen waren beim Sperren des Arbeitsbereichs nicht gespeichert. Um sie zu behalten, brechen Sie ab, entsperren Sie ihn und speichern Sie sie.</translation>
    </message>
    <message>
        <source>The patient could not be opened.</source>
        <translation>Der Patient konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Your change is not saved yet. Prodrome keeps it and will try again.</source>
        <translation>Ihre Änderung ist noch nicht gespeichert. Prodrome behält sie und versucht es erneut.</translation>
    </message>
    <message>
        <source>This screening was not saved.</source>
        <translation>Dieses Screening wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The patient was not deleted.</source>
        <translation>Der Patient wurde nicht gelöscht.</translation>
    </message>
    <message>
        <source>Saving patients</source>
        <translation>Patienten werden gespeichert</translation>
    </message>
    <message>
        <source>New patients: %1. Updated: %2. Already there: %3. Not saved: %4.</source>
        <translation>Neue Patienten: %1. Aktualisiert: %2. Schon vorhanden: %3. Nicht gespeichert: %4.</translation>
    </message>
    <message>
        <source>Not every patient was saved.</source>
        <translation>Nicht alle Patienten wurden gespeichert.</translation>
    </message>
    <message>
        <source>This key opens the workspace if the passphrase is forgotten. Anyone who has it and the file can read every patient, so keep it locked away. If both are lost, nobody can recover the data.</source>
        <translation>Dieser Schlüssel öffnet den Arbeitsbereich, wenn die Passphrase vergessen wurde. Wer ihn und die Datei hat, kann alle Patientendaten lesen; bewahren Sie ihn daher verschlossen auf. Gehen Schlüssel und Passphrase verloren, kann niemand die Daten wiederherstellen.</translation>
    </message>
    <message>
        <source>Prodrome recovery key</source>
        <translation>Prodrome-Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Arbeitsbereich: %1</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>Pa&amp;ssphrase</translation>
    </message>
    <message>
        <source>Use the recovery &amp;key instead</source>
        <translation>S&amp;tattdessen Wiederherstellungsschlüssel nutzen</translation>
    </message>
    <message>
        <source>&amp;New passphrase, %1 characters or more</source>
        <translation>Neue Passphrase, m&amp;indestens %1 Zeichen</translation>
    </message>
    <message>
        <source>The new passphrase &amp;again</source>
        <translation>Ne&amp;ue Passphrase wiederholen</translation>
    </message>
    <message>
        <source>&amp;Recovery key</source>
        <translation>Wiede&amp;rherstellungsschlüssel</translation>
    </message>
    <message>
        <source>The two new passphrases differ.</source>
        <translation>Die beiden neuen Passphrasen stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Print this key or write it down now</source>
        <translation>Diesen Schlüssel jetzt drucken oder notieren</translation>
    </message>
    <message>
        <source>It will not be shown again.</source>
        <translation>Er wird nicht noch einmal angezeigt.</translation>
    </message>
    <message>
        <source>&amp;Print the key…</source>
        <translation>&amp;Schlüssel drucken…</translation>
    </message>
    <message>
        <source>Sex missing</source>
        <translation>Geschlecht fehlt</translation>
    </message>
    <message>
        <source>Birth date missing</source>
        <translation>Geburtsdatum fehlt</translation>
    </message>
    <message>
        <source>Outside a model&apos;s ages</source>
        <translation>Außerhalb des Modellalters</translation>
    </message>
    <message>
        <source>No sex recorded</source>
        <translation>Kein Geschlecht erfasst</translation>
    </message>
    <message>
        <source>No birth date or age</source>
        <translation>Weder Geburtsdatum noch Alter</translation>
    </message>
    <message>
        <source>No usable diagnosis</source>
        <translation>Keine verwendbare Diagnose</translation>
    </message>
    <message>
        <source>No dated diagnosis</source>
        <translation>Keine datierte Diagnose</translation>
    </message>
    <message>
        <source>No hospital stay</source>
        <translation>Kein Krankenhausaufenthalt</translation>
    </message>
    <message>
        <source>Before observation began</source>
        <translation>Vor Beobachtungsbeginn</translation>
    </message>
    <message>
        <source>Had left or died</source>
        <translation>Ausgeschieden oder verstorben</translation>
    </message>
    <message>
        <source>Next year not on record to its end</source>
        <translation>Folgejahr nicht bis zum Ende erfasst</translation>
    </message>
    <message>
        <source>Under 18</source>
        <translation>Unter 18</translation>
    </message>
    <message>
        <source>Fewer than two diagnoses</source>
        <translation>Weniger als zwei Diagnosen</translation>
    </message>
    <message>
        <source>No chronic condition</source>
        <translation>Keine chronische Krankheit</translation>
    </message>
    <message>
        <source>Not a stay with a stroke</source>
        <translation>Aufenthalt ohne Schlaganfall</translation>
    </message>
    <message>
        <source>Already diagnosed</source>
        <translation>Bereits diagnostiziert</translation>
    </message>
    <message>
        <source>No visits or care settings recorded</source>
        <translation>Keine Kontakte oder Versorgungsarten erfasst</translation>
    </message>
    <message>
        <source>Older ICD revision</source>
        <translation>Ältere ICD-Revision</translation>
    </message>
    <message>
        <source>Who was included</source>
        <translation>Wer eingeschlossen wurde</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Their hospital stays</source>
        <translation>Deren Krankenhausaufenthalte</translation>
    </message>
    <message>
        <source>Their calendar years with an entry</source>
        <translation>Deren Kalenderjahre mit Eintrag</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Cases with a new chronic disease</source>
        <translation>Fälle mit neuer chronischer Krankheit</translation>
    </message>
    <message>
        <source>Cases with an event</source>
        <translation>Fälle mit Ereignis</translation>
    </message>
    <message>
        <source>Results on the same %1 cases, with 95% intervals</source>
        <translation>Ergebnisse an denselben %1 Fällen, mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>Events found</source>
        <translation>Erkannte Ereignisse</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Observed, in 1,000 (95% interval)</source>
        <translation>Beobachtet, von 1000 (95-%-Intervall)</translation>
    </message>
    <message>
        <source>Most entries unusable</source>
        <translation>Meiste Einträge nicht verwendbar</translation>
    </message>
    <message>
        <source>Model unavailable</source>
        <translation>Modell nicht verfügbar</translation>
    </message>
    <message>
        <source>Damaged: cannot be read</source>
        <translation>Beschädigt: nicht lesbar</translation>
    </message>
    <message>
        <source>Not screened</source>
        <translation>Kein Screening</translation>
    </message>
    <message>
        <source>Recent stroke: risk is higher</source>
        <translation>Kürzlicher Schlaganfall: Risiko höher</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Unusable entries: %1</source>
        <translation>Nicht verwendbare Einträge: %1</translation>
    </message>
    <message>
        <source>Partial export</source>
        <translation>Teilexport</translation>
    </message>
    <message>
        <source>%1 typical</source>
        <translation>%1 typisch</translation>
    </message>
    <message>
        <source>%1 within a year</source>
        <translation>%1 binnen eines Jahres</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Geboren</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>As of each record&apos;s e&amp;nd</source>
        <translation>&amp;Jeweils zum Aktenende</translation>
    </message>
    <message>
        <source>Views of the atlas</source>
        <translation>Ansichten des Atlas</translation>
    </message>
    <message>
        <source>&amp;Diseases</source>
        <translation>&amp;Krankheiten</translation>
    </message>
    <message>
        <source>&amp;Associations</source>
        <translation>Zusammenhän&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Patients</source>
        <translation>Pat&amp;ienten</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Mod&amp;el</source>
        <translation>M&amp;odell</translation>
    </message>
    <message>
        <source>Coexisting diseases</source>
        <translation>Begleitkrankheiten</translation>
    </message>
    <message>
        <source>Next year&apos;s diseases</source>
        <translation>Folgejahr</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>Picture (&amp;PNG)…</source>
        <translation>Bild (&amp;PNG)…</translation>
    </message>
    <message>
        <source>Drawing (&amp;SVG)…</source>
        <translation>Vektorgrafik (&amp;SVG)…</translation>
    </message>
    <message>
        <source>Table (&amp;CSV)…</source>
        <translation>Tabelle (&amp;CSV)…</translation>
    </message>
    <message>
        <source>Table with patients&apos; &amp;identifiers (CSV)…</source>
        <translation>Tabelle mit Patienten-&amp;IDs (CSV)…</translation>
    </message>
    <message>
        <source>Mapping the diseases</source>
        <translation>Karte der Krankheiten wird erstellt</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Disease &amp;atlas</source>
        <translation>&amp;Krankheitsatlas</translation>
    </message>
    <message>
        <source>&amp;Screen everyone</source>
        <translation>&amp;Screening für alle</translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation>&amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Export P&amp;DFs…</source>
        <translation>PDFs &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Back to the patients</source>
        <translation>&amp;Zurück zu den Patienten</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Arbeitsliste</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Screening</translation>
    </message>
    <message>
        <source>Patients screened: %1.</source>
        <translation>Patienten mit Screening: %1.</translation>
    </message>
    <message>
        <source>Groups of patients</source>
        <translation>Patientengruppen</translation>
    </message>
    <message>
        <source>Lowest risk shown, in 1,000</source>
        <translation>Niedrigstes angezeigtes Risiko, von 1000</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>%1 in 1,000 or more</source>
        <extracomment>Around the number in a spin box. Keep the %1.</extracomment>
        <translation>ab %1 von 1000</translation>
    </message>
    <message>
        <source>&amp;Risk</source>
        <translation>&amp;Risiko</translation>
    </message>
    <message>
        <source>Su&amp;ggested</source>
        <translation>&amp;Vorschlag</translation>
    </message>
    <message>
        <source>The worklist could not be read.</source>
        <translation>Die Arbeitsliste konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Everyone (%1)</source>
        <translation>Alle (%1)</translation>
    </message>
    <message>
        <source>Needs review (%1)</source>
        <translation>Zu prüfen (%1)</translation>
    </message>
    <message>
        <source>Not up to date (%1)</source>
        <translation>Nicht aktuell (%1)</translation>
    </message>
    <message>
        <source>Any disease</source>
        <translation>Beliebige Krankheit</translation>
    </message>
    <message>
        <source>Reading the latest results…</source>
        <translation>Neueste Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>There are no patients yet. Open files or a workspace first.</source>
        <translation>Es gibt noch keine Patienten. Öffnen Sie zuerst Dateien oder einen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Shown: %1 of %2. Risks are people in 1,000 within a year. Press Enter on a patient for intervals and reasons.</source>
        <translation>Angezeigt: %1 von %2. Risiken sind Personen von 1000 binnen eines Jahres. Die Eingabetaste zeigt Intervalle und Gründe zum Patienten.</translation>
    </message>
    <message>
        <source>Damaged, and listed as needing review: %1.</source>
        <translation>Beschädigt und unter „Zu prüfen“ aufgeführt: %1.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>Die Tabelle wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Patients exported: %1.</source>
        <translation>Exportierte Patienten: %1.</translation>
    </message>
    <message>
        <source>This writes %1 reports, one for each patient shown. They are not encrypted.</source>
        <translation>Für jeden angezeigten Patienten wird ein Bericht geschrieben, insgesamt %1. Die Berichte sind nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Writing reports</source>
        <translation>Berichte werden geschrieben</translation>
    </message>
    <message>
        <source>Reports written: %1.</source>
        <translation>Geschriebene Berichte: %1.</translation>
    </message>
    <message>
        <source>Prodrome workspaces (*.prodrome)</source>
        <translation>Prodrome-Arbeitsbereiche (*.prodrome)</translation>
    </message>
    <message>
        <source>W&amp;orkspace</source>
        <translation>Arbeits&amp;bereich</translation>
    </message>
    <message>
        <source>&amp;Save to workspace</source>
        <translation>&amp;Im Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>&amp;New workspace...</source>
        <translation>&amp;Neuer Arbeitsbereich...</translation>
    </message>
    <message>
        <source>&amp;Open workspace...</source>
        <translation>A&amp;rbeitsbereich öffnen...</translation>
    </message>
    <message>
        <source>&amp;Close workspace</source>
        <translation>Ar&amp;beitsbereich schließen</translation>
    </message>
    <message>
        <source>&amp;Unlock workspace...</source>
        <translation>Arbeitsbereich &amp;entsperren...</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>Lock when &amp;idle for</source>
        <translation>Bei Ina&amp;ktivität sperren nach</translation>
    </message>
    <message>
        <source>Change &amp;passphrase...</source>
        <translation>&amp;Passphrase ändern...</translation>
    </message>
    <message>
        <source>New recovery &amp;key...</source>
        <translation>Neuer &amp;Wiederherstellungsschlüssel...</translation>
    </message>
    <message>
        <source>&amp;Audit log</source>
        <translation>&amp;Zugriffsprotokoll</translation>
    </message>
    <message>
        <source>&amp;Back up...</source>
        <translation>Si&amp;cherung erstellen...</translation>
    </message>
    <message>
        <source>&amp;Restore a backup...</source>
        <translation>Sic&amp;herung wiederherstellen...</translation>
    </message>
    <message>
        <source>New workspace...</source>
        <translation>Neuer Arbeitsbereich...</translation>
    </message>
    <message>
        <source>Open workspace...</source>
        <translation>Arbeitsbereich öffnen...</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 Minuten</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>&amp;Arbeitsliste</translation>
    </message>
    <message>
        <source>E&amp;xport all data...</source>
        <translation>Alle &amp;Daten exportieren...</translation>
    </message>
    <message>
        <source>&amp;Delete from workspace...</source>
        <translation>A&amp;us dem Arbeitsbereich löschen...</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>Unsaved edits, marks and notes will be back when you unlock it.</source>
        <translation>Nicht gespeicherte Änderungen, Vermerke und Notizen sind nach dem Entsperren wieder da.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>&amp;Unlock</source>
        <translation>&amp;Entsperren</translation>
    </message>
    <message>
        <source>Go on &amp;without it</source>
        <translation>&amp;Ohne ihn fortfahren</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Praxis</translation>
    </message>
    <message>
        <source>A workspace never replaces a file.</source>
        <translation>Ein Arbeitsbereich ersetzt nie eine Datei.</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>A workspace is one encrypted file with your patients, their marks and their past screenings. Choose its passphrase: several unrelated words make a good one.</source>
        <translation>Ein Arbeitsbereich ist eine verschlüsselte Datei mit Ihren Patienten, deren Vermerken und früheren Screenings. Wählen Sie die Passphrase: Gut sind mehrere Wörter ohne Zusammenhang.</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Anlegen</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Choose the backup to restore</source>
        <translation>Sicherung zum Wiederherstellen wählen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>The backup is checked and copied to a new workspace. Give the passphrase or recovery key from the day it was made.</source>
        <translation>Die Sicherung wird geprüft und in einen neuen Arbeitsbereich kopiert. Geben Sie die Passphrase oder den Wiederherstellungsschlüssel vom Tag der Sicherung ein.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Passphrase ändern</translation>
    </message>
    <message>
        <source>The recovery key stays valid. Earlier backups keep the old passphrase.</source>
        <translation>Der Wiederherstellungsschlüssel bleibt gültig. Frühere Sicherungen behalten die alte Passphrase.</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>The passphrase was changed.</source>
        <translation>Die Passphrase wurde geändert.</translation>
    </message>
    <message>
        <source>New recovery key</source>
        <translation>Neuer Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>The old key will open only earlier backups.</source>
        <translation>Der alte Schlüssel öffnet dann nur noch frühere Sicherungen.</translation>
    </message>
    <message>
        <source>&amp;Make a new key</source>
        <translation>&amp;Neuen Schlüssel erzeugen</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sicherung läuft…</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Es wurde keine Sicherung erstellt.</translation>
    </message>
    <message>
        <source>The backup was saved.</source>
        <translation>Die Sicherung wurde gespeichert.</translation>
    </message>
    <message>
        <source>JSON files, not encrypted (*.json)</source>
        <translation>JSON-Dateien, unverschlüsselt (*.json)</translation>
    </message>
    <message>
        <source>The patient was not exported.</source>
        <translation>Der Patient wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>The patient was exported. The file is not encrypted.</source>
        <translation>Der Patient wurde exportiert. Die Datei ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>Delete this patient&apos;s record, marks and screenings for good? Earlier backups, exports and reports still hold them.</source>
        <translation>Akte, Vermerke und Screenings dieses Patienten endgültig löschen? In früheren Sicherungen, Exporten und Berichten bleiben sie enthalten.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Records to open (files or folders), or a .prodrome workspace.</source>
        <translation>Zu öffnende Akten (Dateien oder Ordner) oder ein .prodrome-Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Open records or a workspace to count in your own patients.</source>
        <translation>Öffnen Sie Akten oder einen Arbeitsbereich, um bei Ihren eigenen Patienten zu zählen.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählung läuft</translation>
    </message>
    <message>
        <source>Views of the associations</source>
        <translation>Ansichten der Zusammenhänge</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Most discrepant pairs</source>
        <translation>Größte Diskrepanzen</translation>
    </message>
    <message>
        <source>Meas&amp;ure</source>
        <translation>K&amp;ennzahl</translation>
    </message>
    <message>
        <source>Count amon&amp;g</source>
        <translation>Zäh&amp;len bei</translation>
    </message>
    <message>
        <source>Training patients</source>
        <translation>Trainingspatienten</translation>
    </message>
    <message>
        <source>Your patients</source>
        <translation>Ihren Patienten</translation>
    </message>
    <message>
        <source>Disease A</source>
        <translation>Krankheit A</translation>
    </message>
    <message>
        <source>Disease B</source>
        <translation>Krankheit B</translation>
    </message>
    <message>
        <source>With both</source>
        <translation>Mit beiden</translation>
    </message>
    <message>
        <source>Of all the model&apos;s diseases, these pairs have the widest gap.</source>
        <translation>Unter allen Krankheiten des Modells haben diese Paare den größten Abstand.</translation>
    </message>
    <message>
        <source>There are too few patients: a pair needs at least %1 with both diseases.</source>
        <translation>Es sind zu wenige Patienten: Ein Paar braucht mindestens %1 mit beiden Krankheiten.</translation>
    </message>
    <message>
        <source>Choose at least two diseases.</source>
        <translation>Wählen Sie mindestens zwei Krankheiten.</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>Stichtag: %1</translation>
    </message>
    <message>
        <source>Incomplete record</source>
        <translation>Unvollständige Akte</translation>
    </message>
    <message>
        <source>Add a disease by name or code</source>
        <translation>Krankheit hinzufügen (Name oder Code)</translation>
    </message>
    <message>
        <source>This pa&amp;tient&apos;s</source>
        <translation>&amp;Vom Patienten</translation>
    </message>
    <message>
        <source>&amp;Commonest</source>
        <translation>Häufig&amp;ste</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Diseases to compare</source>
        <translation>Zu vergleichende Krankheiten</translation>
    </message>
    <message>
        <source>Chosen: %1 of at most %2.</source>
        <translation>Gewählt: %1 von höchstens %2.</translation>
    </message>
    <message>
        <source>Diseases in this patient&apos;s record: %1.</source>
        <translation>Krankheiten in der Akte dieses Patienten: %1.</translation>
    </message>
    <message>
        <source>Find a name, an ID or a disease&apos;s code</source>
        <translation>Name, ID oder Krankheitscode suchen</translation>
    </message>
    <message>
        <source>Map f&amp;rom</source>
        <translation>G&amp;rundlage</translation>
    </message>
    <message>
        <source>The model (CLDD)</source>
        <translation>Modell (CLDD)</translation>
    </message>
    <message>
        <source>The patient network</source>
        <translation>Patientennetz</translation>
    </message>
    <message>
        <source>Open this pa&amp;tient</source>
        <translation>Diesen Patienten öff&amp;nen</translation>
    </message>
    <message>
        <source>Open records or a workspace to map its patients.</source>
        <translation>Öffnen Sie Akten oder einen Arbeitsbereich, um deren Patienten auf der Karte zu sehen.</translation>
    </message>
    <message>
        <source>Mapping the patients</source>
        <translation>Karte der Patienten wird erstellt</translation>
    </message>
    <message>
        <source>Each dot is a patient. Choose one to open the record.</source>
        <translation>Jeder Punkt ist ein Patient. Wählen Sie einen, um die Akte zu öffnen.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>%1 konnte nicht gespeichert werden: %2</translation>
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
        <translation>Patienten mit A: %1, mit B: %2, mit beiden: %3</translation>
    </message>
    <message>
        <source>A down, B across</source>
        <translation>Zeilen: A, Spalten: B</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The models are loading.</source>
        <translation>Die Modelle werden geladen.</translation>
    </message>
    <message>
        <source>No GPU can be used, so the models run on the CPU.</source>
        <translation>Keine GPU ist nutzbar; die Modelle laufen daher auf der CPU.</translation>
    </message>
    <message>
        <source>Device in use: %1</source>
        <translation>Verwendetes Gerät: %1</translation>
    </message>
    <message>
        <source>Use the local model %2 for &quot;%1&quot;? Results and reports will come from it from now on. You can go back at any time.</source>
        <translation>Das lokale Modell %2 für „%1“ verwenden? Ergebnisse und Berichte stammen dann von ihm. Sie können jederzeit zurückwechseln.</translation>
    </message>
    <message>
        <source>Go back to the bundled model for &quot;%1&quot;? The local model is kept.</source>
        <translation>Für „%1“ zum mitgelieferten Modell zurückwechseln? Das lokale Modell bleibt erhalten.</translation>
    </message>
    <message>
        <source>&amp;Use it</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>&amp;Zurückwechseln</translation>
    </message>
    <message>
        <source>The model was not changed.</source>
        <translation>Das Modell wurde nicht gewechselt.</translation>
    </message>
    <message>
        <source>The local model %2 is now in use for &quot;%1&quot;.</source>
        <translation>Für „%1“ wird jetzt das lokale Modell %2 verwendet.</translation>
    </message>
    <message>
        <source>The bundled model is now in use for &quot;%1&quot;.</source>
        <translation>Für „%1“ wird jetzt das mitgelieferte Modell verwendet.</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Rechengerät</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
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
        <translation>Lokales Modell aktiv</translation>
    </message>
    <message>
        <source>A local model is in use in place of the bundled one: %1</source>
        <translation>Statt des mitgelieferten wird ein lokales Modell verwendet: %1</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modelle</translation>
    </message>
    <message>
        <source>Model &amp;studio</source>
        <translation>Modell&amp;studio</translation>
    </message>
    <message>
        <source>%1, as a table</source>
        <translation>%1, als Tabelle</translation>
    </message>
    <message>
        <source>Telling who is at risk (ROC)</source>
        <translation>Trennschärfe (ROC)</translation>
    </message>
    <message>
        <source>The higher the curve, the better. The diagonal is chance.</source>
        <translation>Je höher die Kurve, desto besser. Die Diagonale entspricht dem Zufall.</translation>
    </message>
    <message>
        <source>False alarms, %</source>
        <translation>Fehlalarme, %</translation>
    </message>
    <message>
        <source>Events found, %</source>
        <translation>Erkannte Ereignisse, %</translation>
    </message>
    <message>
        <source>Predicted and observed risk</source>
        <translation>Vorhergesagtes und beobachtetes Risiko</translation>
    </message>
    <message>
        <source>On the diagonal is right. Above it, the risks are too low.</source>
        <translation>Auf der Diagonale stimmen die Risiken. Darüber sind sie zu niedrig geschätzt.</translation>
    </message>
    <message>
        <source>Predicted, in 1,000</source>
        <translation>Vorhergesagt, von 1000</translation>
    </message>
    <message>
        <source>Observed, in 1,000</source>
        <translation>Beobachtet, von 1000</translation>
    </message>
    <message>
        <source>Diseases found</source>
        <translation>Gefundene Krankheiten</translation>
    </message>
    <message>
        <source>The share of a patient&apos;s diseases that a list of this length holds.</source>
        <translation>Der Anteil der Krankheiten eines Patienten, den eine Liste dieser Länge enthält.</translation>
    </message>
    <message>
        <source>Length of the list</source>
        <translation>Länge der Liste</translation>
    </message>
    <message>
        <source>Diseases found, %</source>
        <translation>Gefundene Krankheiten, %</translation>
    </message>
    <message>
        <source>The job was cancelled. Nothing has changed.</source>
        <translation>Die Aufgabe wurde abgebrochen. Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>The job could not be done.</source>
        <translation>Die Aufgabe konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>&amp;Use the new model…</source>
        <translation>&amp;Neues Modell verwenden…</translation>
    </message>
    <message>
        <source>It is kept as version %1, and is not in use. Its figures come from patients that it was not fitted on.</source>
        <translation>Es ist als Version %1 gespeichert und wird nicht verwendet. Seine Kennzahlen stammen von Patienten, an die es nicht angepasst wurde.</translation>
    </message>
    <message>
        <source>How well do the models fit your patients?</source>
        <translation>Wie gut passen die Modelle zu Ihren Patienten?</translation>
    </message>
    <message>
        <source>The bundled models learned from data of the United States. The studio looks back through your records, compares what a model would have said with what happened, and can fit a model to your patients.</source>
        <translation>Die mitgelieferten Modelle haben aus Daten der USA gelernt. Das Studio geht Ihre Akten rückblickend durch, vergleicht, was ein Modell gesagt hätte, mit dem, was eintrat, und kann ein Modell an Ihre Patienten anpassen.</translation>
    </message>
    <message>
        <source>Most models need at least two whole calendar years of dated diagnoses, and a few thousand patients.</source>
        <translation>Die meisten Modelle brauchen mindestens zwei volle Kalenderjahre datierter Diagnosen und einige tausend Patienten.</translation>
    </message>
    <message>
        <source>A new model holds no patient&apos;s record. It is used only if you choose so, and you can go back at any time.</source>
        <translation>Ein neues Modell enthält keine Patientenakte. Es wird nur verwendet, wenn Sie es wählen, und Sie können jederzeit zurückwechseln.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Steps done, %</source>
        <translation>Erledigte Schritte, %</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Building the cases</source>
        <translation>Fälle werden gebildet</translation>
    </message>
    <message>
        <source>Measuring the models</source>
        <translation>Modelle werden geprüft</translation>
    </message>
    <message>
        <source>Fitting without part %1 of the patients, to test on them</source>
        <translation>Anpassung ohne Teil %1 der Patienten, um an diesem zu testen</translation>
    </message>
    <message>
        <source>Fitting the model</source>
        <translation>Modell wird angepasst</translation>
    </message>
    <message>
        <source>The new model could not be saved. %1</source>
        <translation>Das neue Modell konnte nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Patients left out because their stored records are damaged: %1</source>
        <translation>Wegen beschädigter gespeicherter Akten weggelassene Patienten: %1</translation>
    </message>
    <message>
        <source>%1 Open these records from the File menu, which asks how to read them, and then choose the opened patients here.</source>
        <translation>%1 Öffnen Sie diese Akten über das Menü „Datei“; dort wird gefragt, wie sie zu lesen sind. Wählen Sie dann hier die geöffneten Patienten.</translation>
    </message>
    <message>
        <source>Warnings on reading the records: %1. The first: %2</source>
        <translation>Warnungen beim Lesen der Akten: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>Too few cases: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige Fälle: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few years with a new chronic disease: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige Jahre mit einer neuen chronischen Krankheit: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few events: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige Ereignisse: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few cases without an event: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige Fälle ohne Ereignis: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few different patients with an event: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige verschiedene Patienten mit einem Ereignis: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few followed patients in one of the parts to test on: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige nachbeobachtete Patienten in einem der Testteile: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few diagnoses that %3 or more patients share: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige Diagnosen, die mindestens %3 Patienten haben: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few chronic diseases with enough new cases: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige chronische Krankheiten mit genügend neuen Fällen: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few cases of the diseases that the model ranks: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige Fälle der Krankheiten, die das Modell in eine Rangfolge bringt: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>Too few groups of %3 patients who share a comorbidity: the cohort has %1, and this job needs at least %2.</source>
        <translation>Zu wenige Gruppen von %3 Patienten mit gemeinsamer Komorbidität: Die Kohorte hat %1, diese Aufgabe braucht mindestens %2.</translation>
    </message>
    <message>
        <source>The cohort&apos;s diagnoses do not predict this outcome.</source>
        <translation>Die Diagnosen der Kohorte sagen diesen Endpunkt nicht vorher.</translation>
    </message>
    <message>
        <source>The fit did not settle on this cohort.</source>
        <translation>Die Anpassung ist bei dieser Kohorte nicht konvergiert.</translation>
    </message>
    <message>
        <source>Patients without a recorded sex: %1. Check that the export includes it.</source>
        <translation>Patienten ohne erfasstes Geschlecht: %1. Prüfen Sie, ob der Export es enthält.</translation>
    </message>
    <message>
        <source>Patients without a birth date or age: %1. Check that the export includes one.</source>
        <translation>Patienten ohne Geburtsdatum oder Alter: %1. Prüfen Sie, ob der Export eines davon enthält.</translation>
    </message>
    <message>
        <source>Patients without a recognised ICD code: %1. Records in SNOMED CT need a map to ICD-10.</source>
        <translation>Patienten ohne erkannten ICD-Code: %1. Akten in SNOMED CT brauchen eine Zuordnung zu ICD-10.</translation>
    </message>
    <message>
        <source>Patients without a dated diagnosis: %1. Without dates, nobody can be followed from one year to the next.</source>
        <translation>Patienten ohne datierte Diagnose: %1. Ohne Datum lässt sich niemand von einem Jahr ins nächste verfolgen.</translation>
    </message>
    <message>
        <source>Patients without a hospital stay: %1. This model needs records whose care setting is inpatient.</source>
        <translation>Patienten ohne Krankenhausaufenthalt: %1. Dieses Modell braucht Akten mit stationärer Versorgungsart.</translation>
    </message>
    <message>
        <source>Years whose next year is not on record to its end: %1. The records do not say until when they are complete (observed_to), so each patient&apos;s follow-up ends at their last entry. Give the date up to which they are complete.</source>
        <translation>Jahre, deren Folgejahr nicht bis zum Ende erfasst ist: %1. Die Akten geben nicht an, bis wann sie vollständig sind (observed_to); die Nachbeobachtung endet daher jeweils mit dem letzten Eintrag. Geben Sie das Datum an, bis zu dem sie vollständig sind.</translation>
    </message>
    <message>
        <source>Years whose next year is not on record to its end: %1. A case needs a year with an entry and the whole calendar year after it, so export more years.</source>
        <translation>Jahre, deren Folgejahr nicht bis zum Ende erfasst ist: %1. Ein Fall braucht ein Jahr mit Eintrag und das ganze Kalenderjahr danach; exportieren Sie daher mehr Jahre.</translation>
    </message>
    <message>
        <source>Years without dated visits, or with no emergency or inpatient care recorded for anyone in the next: %1. Without care settings, a new stroke cannot be told from an old one. The models of first diagnoses do not need them.</source>
        <translation>Jahre ohne datierte Kontakte oder mit einem Folgejahr, in dem bei niemandem eine Notfall- oder stationäre Behandlung erfasst ist: %1. Ohne Versorgungsart lässt sich ein neuer Schlaganfall nicht von einem alten unterscheiden. Die Modelle für Erstdiagnosen brauchen sie nicht.</translation>
    </message>
    <message>
        <source>Years before the last change of ICD revision: %1. New diseases are counted only in the latest revision.</source>
        <translation>Jahre vor dem letzten Wechsel der ICD-Revision: %1. Neue Krankheiten werden nur in der neuesten Revision gezählt.</translation>
    </message>
    <message>
        <source>Records with fewer than two current diagnoses: %1. Check that the export holds whole histories.</source>
        <translation>Akten mit weniger als zwei aktuellen Diagnosen: %1. Prüfen Sie, ob der Export die ganze Vorgeschichte enthält.</translation>
    </message>
    <message>
        <source>The new model does better on these patients than the one in use.</source>
        <translation>Das neue Modell schneidet bei diesen Patienten besser ab als das verwendete.</translation>
    </message>
    <message>
        <source>The local model does better on these patients than the bundled one.</source>
        <translation>Das lokale Modell schneidet bei diesen Patienten besser ab als das mitgelieferte.</translation>
    </message>
    <message>
        <source>The new model does not clearly do better than the one in use. There is no reason to change.</source>
        <translation>Das neue Modell schneidet nicht eindeutig besser ab als das verwendete. Es gibt keinen Grund zu wechseln.</translation>
    </message>
    <message>
        <source>The local model does not clearly do better than the bundled one.</source>
        <translation>Das lokale Modell schneidet nicht eindeutig besser ab als das mitgelieferte.</translation>
    </message>
    <message>
        <source>The new model does worse on these patients than the one in use. Do not use it.</source>
        <translation>Das neue Modell schneidet bei diesen Patienten schlechter ab als das verwendete. Verwenden Sie das neue nicht.</translation>
    </message>
    <message>
        <source>The local model does worse on these patients than the bundled one. Consider going back.</source>
        <translation>Das lokale Modell schneidet bei diesen Patienten schlechter ab als das mitgelieferte. Erwägen Sie, zurückzuwechseln.</translation>
    </message>
    <message>
        <source>The new model&apos;s probabilities are closer, but it ranks worse than the one in use. Recalibrating that one is likely the better choice.</source>
        <translation>Die Wahrscheinlichkeiten des neuen Modells treffen besser zu, aber seine Rangfolge ist schlechter als die des verwendeten. Das verwendete zu rekalibrieren ist wohl die bessere Wahl.</translation>
    </message>
    <message>
        <source>The local model&apos;s probabilities are closer, but it ranks worse than the bundled one.</source>
        <translation>Die Wahrscheinlichkeiten des lokalen Modells treffen besser zu, aber seine Rangfolge ist schlechter als die des mitgelieferten.</translation>
    </message>
    <message>
        <source>Its risks are about right overall: for every 100 events that it expects, %1 happened.</source>
        <translation>Seine Risiken stimmen insgesamt ungefähr: Auf 100 erwartete Ereignisse kamen %1 eingetretene.</translation>
    </message>
    <message>
        <source>Its risks are too high: for every 100 events that it expects, %1 happened. Recalibration can put that right.</source>
        <translation>Seine Risiken sind zu hoch: Auf 100 erwartete Ereignisse kamen %1 eingetretene. Eine Rekalibrierung kann das beheben.</translation>
    </message>
    <message>
        <source>Its risks are too low: for every 100 events that it expects, %1 happened. Recalibration can put that right.</source>
        <translation>Seine Risiken sind zu niedrig: Auf 100 erwartete Ereignisse kamen %1 eingetretene. Eine Rekalibrierung kann das beheben.</translation>
    </message>
    <message>
        <source>For every 100 events that it expects, %1 happened, but the difference may be chance.</source>
        <translation>Auf 100 erwartete Ereignisse kamen %1 eingetretene, doch der Unterschied kann Zufall sein.</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Lokales Modell</translation>
    </message>
    <message>
        <source>No stay ends in a death. Check that the export includes dates of death.</source>
        <translation>Kein Aufenthalt endet mit dem Tod. Prüfen Sie, ob der Export Sterbedaten enthält.</translation>
    </message>
    <message>
        <source>On these patients it does worse than age and sex alone. Do not rely on it as it is.</source>
        <translation>Bei diesen Patienten ist es schlechter als Alter und Geschlecht allein. Verlassen Sie sich so nicht darauf.</translation>
    </message>
    <message>
        <source>It ranks diseases better than age and sex alone do.</source>
        <translation>Es ordnet Krankheiten besser als Alter und Geschlecht allein.</translation>
    </message>
    <message>
        <source>It does not clearly rank diseases better than age and sex alone do.</source>
        <translation>Es ordnet Krankheiten nicht eindeutig besser als Alter und Geschlecht allein.</translation>
    </message>
    <message>
        <source>It tells who is at risk better than age and sex alone do.</source>
        <translation>Es erkennt Gefährdete besser als Alter und Geschlecht allein.</translation>
    </message>
    <message>
        <source>It does not clearly tell who is at risk better than age and sex alone do.</source>
        <translation>Es erkennt Gefährdete nicht eindeutig besser als Alter und Geschlecht allein.</translation>
    </message>
    <message>
        <source>With only %1 events, the figures are rough. About 100 are needed to trust them.</source>
        <translation>Bei nur %1 Ereignissen sind die Kennzahlen ungenau. Verlässlich werden sie ab etwa 100.</translation>
    </message>
    <message>
        <source>Patients whose follow-up had to end at their last entry: %1. Those who did not come back are left out, which distorts the event rate. Give the date up to which the records are complete.</source>
        <translation>Patienten, deren Nachbeobachtung mit dem letzten Eintrag enden musste: %1. Wer nicht wiederkam, wird weggelassen; das verzerrt die Ereignisrate. Geben Sie das Datum an, bis zu dem die Akten vollständig sind.</translation>
    </message>
    <message>
        <source>If the local model was fitted on these patients, its figures are too good, and so are those of a model that starts from it.</source>
        <translation>Wurde das lokale Modell an diese Patienten angepasst, sind seine Kennzahlen zu optimistisch, ebenso die eines Modells, das von ihm ausgeht.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The document is about more than one patient.</source>
        <translation>Das Dokument betrifft mehr als einen Patienten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date as this format writes it, and was left out.</source>
        <translation>„%1“ ist in diesem Format kein Datum und wurde weggelassen.</translation>
    </message>
    <message>
        <source>It is JSON, but holds no FHIR resource.</source>
        <translation>Die Datei ist JSON, enthält aber keine FHIR-Ressource.</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut short: %1</source>
        <translation>Das JSON ist beschädigt oder abgeschnitten: %1</translation>
    </message>
    <message>
        <source>An entry does not say which of the patients it belongs to, so it was left out.</source>
        <translation>Ein Eintrag nennt nicht, zu welchem Patienten er gehört, und wurde weggelassen.</translation>
    </message>
    <message>
        <source>It holds only part of an export, such as one page of a search. The rest was not fetched, so diagnoses may be missing.</source>
        <translation>Die Datei enthält nur einen Teil eines Exports, etwa eine Seite einer Suche. Der Rest wurde nicht abgerufen; es können Diagnosen fehlen.</translation>
    </message>
    <message>
        <source>The HL7 messages name no patient.</source>
        <translation>Die HL7-Nachrichten nennen keinen Patienten.</translation>
    </message>
    <message>
        <source>It is XML or HTML, but neither a CDA document nor FHIR. If it is a table, save it as CSV or xlsx.</source>
        <translation>Die Datei ist XML oder HTML, aber weder ein CDA-Dokument noch FHIR. Ist es eine Tabelle, speichern Sie sie als CSV oder xlsx.</translation>
    </message>
    <message>
        <source>No patient was found.</source>
        <translation>Es wurde kein Patient gefunden.</translation>
    </message>
    <message>
        <source>There is not enough memory for this import. Import fewer patients at a time.</source>
        <translation>Der Arbeitsspeicher reicht für diesen Import nicht aus. Importieren Sie weniger Patienten auf einmal.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 MB. Export fewer patients at a time.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB. Exportieren Sie weniger Patienten auf einmal.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>Die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>It is not a record in any known format.</source>
        <translation>Das ist keine Akte in einem bekannten Format.</translation>
    </message>
    <message>
        <source>Further warnings that are not listed: %1.</source>
        <translation>Weitere, nicht aufgeführte Warnungen: %1.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 patients. Import fewer at a time.</source>
        <translation>Ein Import fasst bis zu %L1 Patienten. Importieren Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 diagnoses and visits. Import fewer patients at a time.</source>
        <translation>Ein Import fasst bis zu %L1 Diagnosen und Kontakte. Importieren Sie weniger Patienten auf einmal.</translation>
    </message>
    <message>
        <source>One import can hold up to %1 MB of text. Import fewer patients at a time.</source>
        <translation>Ein Import fasst bis zu %1 MB Text. Importieren Sie weniger Patienten auf einmal.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 table cells. Import fewer patients at a time.</source>
        <translation>Ein Import fasst bis zu %L1 Tabellenzellen. Importieren Sie weniger Patienten auf einmal.</translation>
    </message>
    <message>
        <source>Patient %1 has another sex or birth date than in an earlier record, so the two were kept apart.</source>
        <translation>Patient %1 hat ein anderes Geschlecht oder Geburtsdatum als in einer früheren Akte; beide wurden getrennt gehalten.</translation>
    </message>
    <message>
        <source>It is not a SNOMED CT to ICD-10 map: expected the columns referencedComponentId, mapRule and mapTarget.</source>
        <translation>Das ist keine Zuordnung von SNOMED CT zu ICD-10: Erwartet werden die Spalten referencedComponentId, mapRule und mapTarget.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %L1 files.</source>
        <translation>Die Grenze von %L1 Dateien ist überschritten.</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>Die komprimierte Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation>Die Datei ist mit einem Passwort geschützt. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short.</source>
        <translation>Das Archiv ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Archives are nested more than %1 deep.</source>
        <translation>Archive sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>Öffnen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>It is not a workbook that can be read. It may be damaged or protected by a password. Save it as xlsx or CSV.</source>
        <translation>Das ist keine lesbare Arbeitsmappe. Sie ist vielleicht beschädigt oder passwortgeschützt. Speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>Unpack this xls workbook first, or save it as xlsx.</source>
        <translation>Entpacken Sie diese xls-Arbeitsmappe zuerst, oder speichern Sie sie als xlsx.</translation>
    </message>
    <message>
        <source>Birth years have two digits, as in &quot;%1&quot;. They were read as less than 100 years ago.</source>
        <translation>Geburtsjahre sind zweistellig, wie in „%1“. Sie wurden als weniger als 100 Jahre zurückliegend gelesen.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; could have the day or the month first. Say which with --date-order day-first or --date-order month-first.</source>
        <translation>Im Datum „%1“ kann der Tag oder der Monat zuerst stehen. Geben Sie es mit --date-order day-first oder --date-order month-first an.</translation>
    </message>
    <message>
        <source>Codes were saved as numbers, so &quot;%1&quot; may have lost leading zeros and be another disease. Export them as text, or pass --leading-zeros kept to read them as they stand, or --leading-zeros dropped to leave the doubtful ones unused.</source>
        <translation>Die Codes wurden als Zahlen gespeichert; „%1“ kann daher führende Nullen verloren haben und eine andere Krankheit sein. Exportieren Sie sie als Text, oder geben Sie --leading-zeros kept an, um sie unverändert zu lesen, oder --leading-zeros dropped, um zweifelhafte nicht zu verwenden.</translation>
    </message>
    <message>
        <source>The ICD-9 codes have lost their leading zeros. They were restored where only one reading is possible. Codes with two readings, such as &quot;%1&quot;, were not used: correct them in the record, or export the codes as text.</source>
        <translation>Die ICD-9-Codes haben ihre führenden Nullen verloren. Wo nur eine Lesart möglich ist, wurden sie ergänzt. Codes mit zwei Lesarten, etwa „%1“, wurden nicht verwendet: Korrigieren Sie sie in der Akte, oder exportieren Sie die Codes als Text.</translation>
    </message>
    <message>
        <source>Or pass --leading-zeros kept to read every code as it stands.</source>
        <translation>Oder geben Sie --leading-zeros kept an, um jeden Code unverändert zu lesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a date, and was left out wherever it occurs.</source>
        <translation>„%1“ in Spalte „%2“ ist kein Datum und wurde überall weggelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; was not understood, and was left out wherever it occurs.</source>
        <translation>„%1“ in Spalte „%2“ wurde nicht verstanden und überall weggelassen.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Ein Anführungszeichen wird geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 columns.</source>
        <translation>Die Tabelle überschreitet die Grenze von %L1 Spalten.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %L1 cells. Save it as CSV.</source>
        <translation>Die Arbeitsmappe überschreitet die Grenze von %L1 Zellen. Speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the patient, the date and the diagnosis. Name them by header or position, for instance: %1</source>
        <translation>Es ist unklar, welche Spalten Patient, Datum und Diagnose enthalten. Benennen Sie sie nach Kopfzeile oder Position, zum Beispiel: %1</translation>
    </message>
    <message>
        <source>The row does not say which patient it belongs to, so it was left out.</source>
        <translation>Die Zeile nennt nicht, zu welchem Patienten sie gehört, und wurde weggelassen.</translation>
    </message>
    <message>
        <source>Patient %1 has another sex or birth date here than in an earlier row. Check that the identifier belongs to one person.</source>
        <translation>Patient %1 hat hier ein anderes Geschlecht oder Geburtsdatum als in einer früheren Zeile. Prüfen Sie, ob die ID zu nur einer Person gehört.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the identifier &quot;%1&quot;, so patients could be mixed up. Export identifiers as text.</source>
        <translation>Eine Tabellenkalkulation hat die ID „%1“ gerundet; Patienten könnten verwechselt werden. Exportieren Sie IDs als Text.</translation>
    </message>
    <message>
        <source>The row has more cells than the header, so some may be in the wrong column.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile; einige stehen womöglich in der falschen Spalte.</translation>
    </message>
    <message>
        <source>It has a header but no rows.</source>
        <translation>Die Tabelle hat eine Kopfzeile, aber keine Zeilen.</translation>
    </message>
    <message>
        <source>It was left out, as none of its columns is to be read.</source>
        <translation>Die Tabelle wurde weggelassen, da keine ihrer Spalten gelesen werden soll.</translation>
    </message>
    <message>
        <source>Its name says that it holds no diagnoses, so it was left out. If it does, rename it.</source>
        <translation>Dem Namen nach enthält die Tabelle keine Diagnosen; sie wurde weggelassen. Falls doch, benennen Sie sie um.</translation>
    </message>
    <message>
        <source>No column of diagnoses was found, so it was left out.</source>
        <translation>Es wurde keine Diagnosespalte gefunden; die Tabelle wurde weggelassen.</translation>
    </message>
    <message>
        <source>If there is one, name it with --column.</source>
        <translation>Falls es eine gibt, benennen Sie sie mit --column.</translation>
    </message>
    <message>
        <source>No column of diagnoses was found.</source>
        <translation>Es wurde keine Diagnosespalte gefunden.</translation>
    </message>
    <message>
        <source>The workbook is damaged.</source>
        <translation>Die Arbeitsmappe ist beschädigt.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut short at byte %1: %2.</source>
        <translation>Das XML ist bei Byte %1 beschädigt oder abgeschnitten: %2.</translation>
    </message>
    <message>
        <source>Code %1 of patient %2 exists in both ICD-9 and ICD-10, so it was not used. Correct it in the record.</source>
        <translation>Code %1 von Patient %2 existiert in ICD-9 und ICD-10 und wurde daher nicht verwendet. Korrigieren Sie ihn in der Akte.</translation>
    </message>
    <message>
        <source>Or pass --revision 9 or --revision 10.</source>
        <translation>Oder geben Sie --revision 9 oder --revision 10 an.</translation>
    </message>
</context>
</TS>
