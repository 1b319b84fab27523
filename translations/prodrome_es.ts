<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Disease</name>
    <message>
        <source>Herpes simplex</source>
        <extracomment>ICD-10 B00</extracomment>
        <translation>Herpes simple</translation>
    </message>
    <message>
        <source>Chronic viral hepatitis</source>
        <extracomment>ICD-10 B18</extracomment>
        <translation>Hepatitis vírica crónica</translation>
    </message>
    <message>
        <source>Unspecified viral hepatitis</source>
        <extracomment>ICD-10 B19</extracomment>
        <translation>Hepatitis vírica no especificada</translation>
    </message>
    <message>
        <source>Cancer of esophagus</source>
        <extracomment>ICD-10 C15</extracomment>
        <translation>Cáncer de esófago</translation>
    </message>
    <message>
        <source>Stomach cancer</source>
        <extracomment>ICD-10 C16</extracomment>
        <translation>Cáncer de estómago</translation>
    </message>
    <message>
        <source>Colon cancer</source>
        <extracomment>ICD-10 C18</extracomment>
        <translation>Cáncer de colon</translation>
    </message>
    <message>
        <source>Cancer of rectosigmoid junction</source>
        <extracomment>ICD-10 C19</extracomment>
        <translation>Cáncer de la unión rectosigmoidea</translation>
    </message>
    <message>
        <source>Rectal cancer</source>
        <extracomment>ICD-10 C20</extracomment>
        <translation>Cáncer de recto</translation>
    </message>
    <message>
        <source>Liver cancer</source>
        <extracomment>ICD-10 C22</extracomment>
        <translation>Cáncer de hígado</translation>
    </message>
    <message>
        <source>Pancreatic cancer</source>
        <extracomment>ICD-10 C25</extracomment>
        <translation>Cáncer de páncreas</translation>
    </message>
    <message>
        <source>Lung cancer</source>
        <extracomment>ICD-10 C34</extracomment>
        <translation>Cáncer de pulmón</translation>
    </message>
    <message>
        <source>Melanoma</source>
        <extracomment>ICD-10 C43</extracomment>
        <translation>Melanoma</translation>
    </message>
    <message>
        <source>Non-melanoma skin cancer</source>
        <extracomment>ICD-10 C44</extracomment>
        <translation>Cáncer de piel no melanoma</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <extracomment>ICD-10 C50</extracomment>
        <translation>Cáncer de mama</translation>
    </message>
    <message>
        <source>Cervical cancer</source>
        <extracomment>ICD-10 C53</extracomment>
        <translation>Cáncer de cuello uterino</translation>
    </message>
    <message>
        <source>Cancer of the uterine body</source>
        <extracomment>ICD-10 C54</extracomment>
        <translation>Cáncer del cuerpo uterino</translation>
    </message>
    <message>
        <source>Ovarian cancer</source>
        <extracomment>ICD-10 C56</extracomment>
        <translation>Cáncer de ovario</translation>
    </message>
    <message>
        <source>Prostate cancer</source>
        <extracomment>ICD-10 C61</extracomment>
        <translation>Cáncer de próstata</translation>
    </message>
    <message>
        <source>Kidney cancer</source>
        <extracomment>ICD-10 C64</extracomment>
        <translation>Cáncer de riñón</translation>
    </message>
    <message>
        <source>Cancer of renal pelvis</source>
        <extracomment>ICD-10 C65</extracomment>
        <translation>Cáncer de pelvis renal</translation>
    </message>
    <message>
        <source>Cancer of ureter</source>
        <extracomment>ICD-10 C66</extracomment>
        <translation>Cáncer de uréter</translation>
    </message>
    <message>
        <source>Bladder cancer</source>
        <extracomment>ICD-10 C67</extracomment>
        <translation>Cáncer de vejiga</translation>
    </message>
    <message>
        <source>Lymph node metastases</source>
        <extracomment>ICD-10 C77</extracomment>
        <translation>Metástasis ganglionares</translation>
    </message>
    <message>
        <source>Lung, liver or abdominal metastases</source>
        <extracomment>ICD-10 C78</extracomment>
        <translation>Metástasis pulmonares, hepáticas o abdominales</translation>
    </message>
    <message>
        <source>Other metastases</source>
        <extracomment>ICD-10 C79</extracomment>
        <translation>Otras metástasis</translation>
    </message>
    <message>
        <source>Cancer, site not stated</source>
        <extracomment>ICD-10 C80</extracomment>
        <translation>Cáncer de localización no indicada</translation>
    </message>
    <message>
        <source>Hodgkin lymphoma</source>
        <extracomment>ICD-10 C81</extracomment>
        <translation>Linfoma de Hodgkin</translation>
    </message>
    <message>
        <source>Follicular lymphoma</source>
        <extracomment>ICD-10 C82</extracomment>
        <translation>Linfoma folicular</translation>
    </message>
    <message>
        <source>Non-follicular lymphoma</source>
        <extracomment>ICD-10 C83</extracomment>
        <translation>Linfoma no folicular</translation>
    </message>
    <message>
        <source>Mature T/NK-cell lymphomas</source>
        <extracomment>ICD-10 C84</extracomment>
        <translation>Linfomas de células T/NK maduras</translation>
    </message>
    <message>
        <source>Non-Hodgkin lymphoma</source>
        <extracomment>ICD-10 C85</extracomment>
        <translation>Linfoma no Hodgkin</translation>
    </message>
    <message>
        <source>Immunoproliferative disease</source>
        <extracomment>ICD-10 C88</extracomment>
        <translation>Enfermedad inmunoproliferativa</translation>
    </message>
    <message>
        <source>Multiple myeloma</source>
        <extracomment>ICD-10 C90</extracomment>
        <translation>Mieloma múltiple</translation>
    </message>
    <message>
        <source>Lymphoid leukemia</source>
        <extracomment>ICD-10 C91</extracomment>
        <translation>Leucemia linfoide</translation>
    </message>
    <message>
        <source>Myeloid leukemia</source>
        <extracomment>ICD-10 C92</extracomment>
        <translation>Leucemia mieloide</translation>
    </message>
    <message>
        <source>Leukemia of unspecified cell type</source>
        <extracomment>ICD-10 C95</extracomment>
        <translation>Leucemia de tipo no especificado</translation>
    </message>
    <message>
        <source>Melanoma in situ</source>
        <extracomment>ICD-10 D03</extracomment>
        <translation>Melanoma in situ</translation>
    </message>
    <message>
        <source>Carcinoma in situ of breast</source>
        <extracomment>ICD-10 D05</extracomment>
        <translation>Carcinoma in situ de mama</translation>
    </message>
    <message>
        <source>Carcinoma in situ of cervix uteri</source>
        <extracomment>ICD-10 D06</extracomment>
        <translation>Carcinoma in situ de cérvix</translation>
    </message>
    <message>
        <source>Leiomyoma of uterus</source>
        <extracomment>ICD-10 D25</extracomment>
        <translation>Mioma uterino</translation>
    </message>
    <message>
        <source>Polycythemia vera</source>
        <extracomment>ICD-10 D45</extracomment>
        <translation>Policitemia vera</translation>
    </message>
    <message>
        <source>Myelodysplastic syndromes</source>
        <extracomment>ICD-10 D46</extracomment>
        <translation>Síndromes mielodisplásicos</translation>
    </message>
    <message>
        <source>Blood neoplasm of uncertain behavior</source>
        <extracomment>ICD-10 D47</extracomment>
        <translation>Neoplasia hematológica de comportamiento incierto</translation>
    </message>
    <message>
        <source>Iron deficiency anemia</source>
        <extracomment>ICD-10 D50</extracomment>
        <translation>Anemia ferropénica</translation>
    </message>
    <message>
        <source>Vitamin B12 deficiency anemia</source>
        <extracomment>ICD-10 D51</extracomment>
        <translation>Anemia por déficit de B12</translation>
    </message>
    <message>
        <source>Folate deficiency anemia</source>
        <extracomment>ICD-10 D52</extracomment>
        <translation>Anemia por déficit de folato</translation>
    </message>
    <message>
        <source>Other nutritional anemias</source>
        <extracomment>ICD-10 D53</extracomment>
        <translation>Otras anemias nutricionales</translation>
    </message>
    <message>
        <source>Thalassemia</source>
        <extracomment>ICD-10 D56</extracomment>
        <translation>Talasemia</translation>
    </message>
    <message>
        <source>Sickle-cell disorders</source>
        <extracomment>ICD-10 D57</extracomment>
        <translation>Trastornos falciformes</translation>
    </message>
    <message>
        <source>Acquired hemolytic anemia</source>
        <extracomment>ICD-10 D59</extracomment>
        <translation>Anemia hemolítica adquirida</translation>
    </message>
    <message>
        <source>Other aplastic anemias and other bone marrow failure syndromes</source>
        <extracomment>ICD-10 D61</extracomment>
        <translation>Anemia aplásica o insuficiencia medular</translation>
    </message>
    <message>
        <source>Acute posthemorrhagic anemia</source>
        <extracomment>ICD-10 D62</extracomment>
        <translation>Anemia poshemorrágica aguda</translation>
    </message>
    <message>
        <source>Anemia of chronic disease</source>
        <extracomment>ICD-10 D63</extracomment>
        <translation>Anemia de enfermedad crónica</translation>
    </message>
    <message>
        <source>Anemia</source>
        <extracomment>ICD-10 D64</extracomment>
        <translation>Anemia</translation>
    </message>
    <message>
        <source>Hereditary factor VIII deficiency</source>
        <extracomment>ICD-10 D66</extracomment>
        <translation>Déficit hereditario de factor VIII</translation>
    </message>
    <message>
        <source>Other coagulation defects</source>
        <extracomment>ICD-10 D68</extracomment>
        <translation>Otros defectos de la coagulación</translation>
    </message>
    <message>
        <source>Purpura and platelet disorders</source>
        <extracomment>ICD-10 D69</extracomment>
        <translation>Púrpura y trastornos plaquetarios</translation>
    </message>
    <message>
        <source>Neutropenia</source>
        <extracomment>ICD-10 D70</extracomment>
        <translation>Neutropenia</translation>
    </message>
    <message>
        <source>Other disorders of white blood cells</source>
        <extracomment>ICD-10 D72</extracomment>
        <translation>Otros trastornos leucocitarios</translation>
    </message>
    <message>
        <source>Other blood diseases</source>
        <extracomment>ICD-10 D75</extracomment>
        <translation>Otras enfermedades de la sangre</translation>
    </message>
    <message>
        <source>Immunodeficiency with predominantly antibody defects</source>
        <extracomment>ICD-10 D80</extracomment>
        <translation>Inmunodeficiencia de anticuerpos</translation>
    </message>
    <message>
        <source>Common variable immunodeficiency</source>
        <extracomment>ICD-10 D83</extracomment>
        <translation>Inmunodeficiencia variable común</translation>
    </message>
    <message>
        <source>Other immunodeficiencies</source>
        <extracomment>ICD-10 D84</extracomment>
        <translation>Otras inmunodeficiencias</translation>
    </message>
    <message>
        <source>Sarcoidosis</source>
        <extracomment>ICD-10 D86</extracomment>
        <translation>Sarcoidosis</translation>
    </message>
    <message>
        <source>Iodine-deficiency thyroid disease</source>
        <extracomment>ICD-10 E01</extracomment>
        <translation>Tiroidopatía por déficit de yodo</translation>
    </message>
    <message>
        <source>Hypothyroidism</source>
        <extracomment>ICD-10 E03</extracomment>
        <translation>Hipotiroidismo</translation>
    </message>
    <message>
        <source>Goiter or thyroid nodule</source>
        <extracomment>ICD-10 E04</extracomment>
        <translation>Bocio o nódulo tiroideo</translation>
    </message>
    <message>
        <source>Hyperthyroidism</source>
        <extracomment>ICD-10 E05</extracomment>
        <translation>Hipertiroidismo</translation>
    </message>
    <message>
        <source>Thyroiditis</source>
        <extracomment>ICD-10 E06</extracomment>
        <translation>Tiroiditis</translation>
    </message>
    <message>
        <source>Other disorders of thyroid</source>
        <extracomment>ICD-10 E07</extracomment>
        <translation>Otros trastornos tiroideos</translation>
    </message>
    <message>
        <source>Diabetes mellitus due to underlying condition</source>
        <extracomment>ICD-10 E08</extracomment>
        <translation>Diabetes por otra enfermedad</translation>
    </message>
    <message>
        <source>Drug or chemical induced diabetes mellitus</source>
        <extracomment>ICD-10 E09</extracomment>
        <translation>Diabetes por fármacos o sustancias</translation>
    </message>
    <message>
        <source>Type 1 diabetes</source>
        <extracomment>ICD-10 E10</extracomment>
        <translation>Diabetes tipo 1</translation>
    </message>
    <message>
        <source>Type 2 diabetes</source>
        <extracomment>ICD-10 E11</extracomment>
        <translation>Diabetes tipo 2</translation>
    </message>
    <message>
        <source>Diabetes linked to malnutrition</source>
        <extracomment>ICD-10 E12</extracomment>
        <translation>Diabetes asociada a desnutrición</translation>
    </message>
    <message>
        <source>Other specified diabetes mellitus</source>
        <extracomment>ICD-10 E13</extracomment>
        <translation>Otra diabetes especificada</translation>
    </message>
    <message>
        <source>Diabetes, type not stated</source>
        <extracomment>ICD-10 E14</extracomment>
        <translation>Diabetes de tipo no indicado</translation>
    </message>
    <message>
        <source>Other disorders of pancreatic internal secretion</source>
        <extracomment>ICD-10 E16</extracomment>
        <translation>Otros trastornos del páncreas endocrino</translation>
    </message>
    <message>
        <source>Hypoparathyroidism</source>
        <extracomment>ICD-10 E20</extracomment>
        <translation>Hipoparatiroidismo</translation>
    </message>
    <message>
        <source>Hyperparathyroidism and other disorders of parathyroid gland</source>
        <extracomment>ICD-10 E21</extracomment>
        <translation>Hiperparatiroidismo u otro trastorno paratiroideo</translation>
    </message>
    <message>
        <source>Hyperfunction of pituitary gland</source>
        <extracomment>ICD-10 E22</extracomment>
        <translation>Hiperfunción hipofisaria</translation>
    </message>
    <message>
        <source>Hypofunction and other disorders of the pituitary gland</source>
        <extracomment>ICD-10 E23</extracomment>
        <translation>Hipofunción u otro trastorno hipofisario</translation>
    </message>
    <message>
        <source>Cushing&apos;s syndrome</source>
        <extracomment>ICD-10 E24</extracomment>
        <translation>Síndrome de Cushing</translation>
    </message>
    <message>
        <source>Hyperaldosteronism</source>
        <extracomment>ICD-10 E26</extracomment>
        <translation>Hiperaldosteronismo</translation>
    </message>
    <message>
        <source>Other disorders of adrenal gland</source>
        <extracomment>ICD-10 E27</extracomment>
        <translation>Otros trastornos suprarrenales</translation>
    </message>
    <message>
        <source>Ovarian dysfunction</source>
        <extracomment>ICD-10 E28</extracomment>
        <translation>Disfunción ovárica</translation>
    </message>
    <message>
        <source>Testicular dysfunction</source>
        <extracomment>ICD-10 E29</extracomment>
        <translation>Disfunción testicular</translation>
    </message>
    <message>
        <source>Other endocrine disorders</source>
        <extracomment>ICD-10 E34</extracomment>
        <translation>Otros trastornos endocrinos</translation>
    </message>
    <message>
        <source>Unspecified severe protein-calorie malnutrition</source>
        <extracomment>ICD-10 E43</extracomment>
        <translation>Desnutrición proteicocalórica grave</translation>
    </message>
    <message>
        <source>Protein-calorie malnutrition of moderate and mild degree</source>
        <extracomment>ICD-10 E44</extracomment>
        <translation>Desnutrición moderada o leve</translation>
    </message>
    <message>
        <source>Unspecified protein-calorie malnutrition</source>
        <extracomment>ICD-10 E46</extracomment>
        <translation>Desnutrición no especificada</translation>
    </message>
    <message>
        <source>Vitamin B deficiency</source>
        <extracomment>ICD-10 E53</extracomment>
        <translation>Déficit de vitamina B</translation>
    </message>
    <message>
        <source>Vitamin D deficiency</source>
        <extracomment>ICD-10 E55</extracomment>
        <translation>Déficit de vitamina D</translation>
    </message>
    <message>
        <source>Other vitamin deficiencies</source>
        <extracomment>ICD-10 E56</extracomment>
        <translation>Otros déficits vitamínicos</translation>
    </message>
    <message>
        <source>Other nutritional deficiencies</source>
        <extracomment>ICD-10 E63</extracomment>
        <translation>Otros déficits nutricionales</translation>
    </message>
    <message>
        <source>Localized adiposity</source>
        <extracomment>ICD-10 E65</extracomment>
        <translation>Adiposidad localizada</translation>
    </message>
    <message>
        <source>Overweight and obesity</source>
        <extracomment>ICD-10 E66</extracomment>
        <translation>Sobrepeso y obesidad</translation>
    </message>
    <message>
        <source>Lipid disorder</source>
        <extracomment>ICD-10 E78</extracomment>
        <translation>Dislipemia</translation>
    </message>
    <message>
        <source>Disorders of mineral metabolism</source>
        <extracomment>ICD-10 E83</extracomment>
        <translation>Trastornos del metabolismo mineral</translation>
    </message>
    <message>
        <source>Dehydration</source>
        <extracomment>ICD-10 E86</extracomment>
        <translation>Deshidratación</translation>
    </message>
    <message>
        <source>Electrolyte or acid-base disorder</source>
        <extracomment>ICD-10 E87</extracomment>
        <translation>Trastorno electrolítico o acidobásico</translation>
    </message>
    <message>
        <source>Other metabolic disorders</source>
        <extracomment>ICD-10 E88</extracomment>
        <translation>Otros trastornos metabólicos</translation>
    </message>
    <message>
        <source>Endocrine disorder after a procedure</source>
        <extracomment>ICD-10 E89</extracomment>
        <translation>Trastorno endocrino tras un procedimiento</translation>
    </message>
    <message>
        <source>Vascular dementia</source>
        <extracomment>ICD-10 F01</extracomment>
        <translation>Demencia vascular</translation>
    </message>
    <message>
        <source>Dementia due to another disease</source>
        <extracomment>ICD-10 F02</extracomment>
        <translation>Demencia por otra enfermedad</translation>
    </message>
    <message>
        <source>Dementia</source>
        <extracomment>ICD-10 F03</extracomment>
        <translation>Demencia</translation>
    </message>
    <message>
        <source>Delirium</source>
        <extracomment>ICD-10 F05</extracomment>
        <translation>Delirium</translation>
    </message>
    <message>
        <source>Organic mental disorder</source>
        <extracomment>ICD-10 F06</extracomment>
        <translation>Trastorno mental orgánico</translation>
    </message>
    <message>
        <source>Organic personality disorder</source>
        <extracomment>ICD-10 F07</extracomment>
        <translation>Trastorno orgánico de la personalidad</translation>
    </message>
    <message>
        <source>Organic mental disorder, unspecified</source>
        <extracomment>ICD-10 F09</extracomment>
        <translation>Trastorno mental orgánico no especificado</translation>
    </message>
    <message>
        <source>Alcohol related disorders</source>
        <extracomment>ICD-10 F10</extracomment>
        <translation>Trastornos por alcohol</translation>
    </message>
    <message>
        <source>Opioid related disorders</source>
        <extracomment>ICD-10 F11</extracomment>
        <translation>Trastornos por opioides</translation>
    </message>
    <message>
        <source>Cannabis related disorders</source>
        <extracomment>ICD-10 F12</extracomment>
        <translation>Trastornos por cannabis</translation>
    </message>
    <message>
        <source>Sedative, hypnotic, or anxiolytic related disorders</source>
        <extracomment>ICD-10 F13</extracomment>
        <translation>Trastornos por sedantes o hipnóticos</translation>
    </message>
    <message>
        <source>Cocaine related disorders</source>
        <extracomment>ICD-10 F14</extracomment>
        <translation>Trastornos por cocaína</translation>
    </message>
    <message>
        <source>Other stimulant related disorders</source>
        <extracomment>ICD-10 F15</extracomment>
        <translation>Trastornos por otros estimulantes</translation>
    </message>
    <message>
        <source>Hallucinogen related disorders</source>
        <extracomment>ICD-10 F16</extracomment>
        <translation>Trastornos por alucinógenos</translation>
    </message>
    <message>
        <source>Nicotine dependence</source>
        <extracomment>ICD-10 F17</extracomment>
        <translation>Dependencia de nicotina</translation>
    </message>
    <message>
        <source>Other psychoactive substance related disorders</source>
        <extracomment>ICD-10 F19</extracomment>
        <translation>Trastornos por otras sustancias</translation>
    </message>
    <message>
        <source>Schizophrenia</source>
        <extracomment>ICD-10 F20</extracomment>
        <translation>Esquizofrenia</translation>
    </message>
    <message>
        <source>Delusional disorders</source>
        <extracomment>ICD-10 F22</extracomment>
        <translation>Trastornos delirantes</translation>
    </message>
    <message>
        <source>Brief psychotic disorder</source>
        <extracomment>ICD-10 F23</extracomment>
        <translation>Trastorno psicótico breve</translation>
    </message>
    <message>
        <source>Schizoaffective disorders</source>
        <extracomment>ICD-10 F25</extracomment>
        <translation>Trastornos esquizoafectivos</translation>
    </message>
    <message>
        <source>Psychosis</source>
        <extracomment>ICD-10 F29</extracomment>
        <translation>Psicosis</translation>
    </message>
    <message>
        <source>Manic episode</source>
        <extracomment>ICD-10 F30</extracomment>
        <translation>Episodio maníaco</translation>
    </message>
    <message>
        <source>Bipolar disorder</source>
        <extracomment>ICD-10 F31</extracomment>
        <translation>Trastorno bipolar</translation>
    </message>
    <message>
        <source>Depression</source>
        <extracomment>ICD-10 F32</extracomment>
        <translation>Depresión</translation>
    </message>
    <message>
        <source>Recurrent depression</source>
        <extracomment>ICD-10 F33</extracomment>
        <translation>Depresión recurrente</translation>
    </message>
    <message>
        <source>Persistent mood disorders</source>
        <extracomment>ICD-10 F34</extracomment>
        <translation>Trastornos persistentes del ánimo</translation>
    </message>
    <message>
        <source>Mood disorder</source>
        <extracomment>ICD-10 F39</extracomment>
        <translation>Trastorno del ánimo</translation>
    </message>
    <message>
        <source>Phobic anxiety disorders</source>
        <extracomment>ICD-10 F40</extracomment>
        <translation>Trastornos fóbicos</translation>
    </message>
    <message>
        <source>Anxiety disorder</source>
        <extracomment>ICD-10 F41</extracomment>
        <translation>Trastorno de ansiedad</translation>
    </message>
    <message>
        <source>Obsessive-compulsive disorder</source>
        <extracomment>ICD-10 F42</extracomment>
        <translation>Trastorno obsesivo-compulsivo</translation>
    </message>
    <message>
        <source>Stress or adjustment disorder</source>
        <extracomment>ICD-10 F43</extracomment>
        <translation>Trastorno de estrés o adaptativo</translation>
    </message>
    <message>
        <source>Dissociative and conversion disorders</source>
        <extracomment>ICD-10 F44</extracomment>
        <translation>Trastornos disociativos y de conversión</translation>
    </message>
    <message>
        <source>Somatoform disorders</source>
        <extracomment>ICD-10 F45</extracomment>
        <translation>Trastornos somatomorfos</translation>
    </message>
    <message>
        <source>Other nonpsychotic mental disorders</source>
        <extracomment>ICD-10 F48</extracomment>
        <translation>Otros trastornos no psicóticos</translation>
    </message>
    <message>
        <source>Eating disorders</source>
        <extracomment>ICD-10 F50</extracomment>
        <translation>Trastornos alimentarios</translation>
    </message>
    <message>
        <source>Non-organic sleep disorder</source>
        <extracomment>ICD-10 F51</extracomment>
        <translation>Trastorno no orgánico del sueño</translation>
    </message>
    <message>
        <source>Specific personality disorders</source>
        <extracomment>ICD-10 F60</extracomment>
        <translation>Trastornos de la personalidad</translation>
    </message>
    <message>
        <source>Impulse disorders</source>
        <extracomment>ICD-10 F63</extracomment>
        <translation>Trastornos de los impulsos</translation>
    </message>
    <message>
        <source>Moderate intellectual disabilities</source>
        <extracomment>ICD-10 F71</extracomment>
        <translation>Discapacidad intelectual moderada</translation>
    </message>
    <message>
        <source>Severe intellectual disabilities</source>
        <extracomment>ICD-10 F72</extracomment>
        <translation>Discapacidad intelectual grave</translation>
    </message>
    <message>
        <source>Profound intellectual disabilities</source>
        <extracomment>ICD-10 F73</extracomment>
        <translation>Discapacidad intelectual profunda</translation>
    </message>
    <message>
        <source>Specific developmental disorders of speech and language</source>
        <extracomment>ICD-10 F80</extracomment>
        <translation>Trastornos del desarrollo del lenguaje</translation>
    </message>
    <message>
        <source>Specific developmental disorders of scholastic skills</source>
        <extracomment>ICD-10 F81</extracomment>
        <translation>Trastornos del aprendizaje</translation>
    </message>
    <message>
        <source>Autism spectrum disorder</source>
        <extracomment>ICD-10 F84</extracomment>
        <translation>Trastorno del espectro autista</translation>
    </message>
    <message>
        <source>ADHD</source>
        <extracomment>ICD-10 F90</extracomment>
        <translation>TDAH</translation>
    </message>
    <message>
        <source>Conduct disorders</source>
        <extracomment>ICD-10 F91</extracomment>
        <translation>Trastornos de la conducta</translation>
    </message>
    <message>
        <source>Mental disorder, unspecified</source>
        <extracomment>ICD-10 F99</extracomment>
        <translation>Trastorno mental no especificado</translation>
    </message>
    <message>
        <source>Parkinson&apos;s disease</source>
        <extracomment>ICD-10 G20</extracomment>
        <translation>Enfermedad de Parkinson</translation>
    </message>
    <message>
        <source>Secondary parkinsonism</source>
        <extracomment>ICD-10 G21</extracomment>
        <translation>Parkinsonismo secundario</translation>
    </message>
    <message>
        <source>Other degenerative diseases of basal ganglia</source>
        <extracomment>ICD-10 G23</extracomment>
        <translation>Otras degeneraciones de los ganglios basales</translation>
    </message>
    <message>
        <source>Dystonia</source>
        <extracomment>ICD-10 G24</extracomment>
        <translation>Distonía</translation>
    </message>
    <message>
        <source>Tremor, restless legs or other movement disorder</source>
        <extracomment>ICD-10 G25</extracomment>
        <translation>Temblor, piernas inquietas u otro trastorno motor</translation>
    </message>
    <message>
        <source>Alzheimer&apos;s disease</source>
        <extracomment>ICD-10 G30</extracomment>
        <translation>Enfermedad de Alzheimer</translation>
    </message>
    <message>
        <source>Other degenerative brain diseases</source>
        <extracomment>ICD-10 G31</extracomment>
        <translation>Otras enfermedades cerebrales degenerativas</translation>
    </message>
    <message>
        <source>Multiple sclerosis</source>
        <extracomment>ICD-10 G35</extracomment>
        <translation>Esclerosis múltiple</translation>
    </message>
    <message>
        <source>Other demyelinating diseases of central nervous system</source>
        <extracomment>ICD-10 G37</extracomment>
        <translation>Otras enfermedades desmielinizantes del SNC</translation>
    </message>
    <message>
        <source>Epilepsy</source>
        <extracomment>ICD-10 G40</extracomment>
        <translation>Epilepsia</translation>
    </message>
    <message>
        <source>Migraine</source>
        <extracomment>ICD-10 G43</extracomment>
        <translation>Migraña</translation>
    </message>
    <message>
        <source>Other headache syndromes</source>
        <extracomment>ICD-10 G44</extracomment>
        <translation>Otras cefaleas</translation>
    </message>
    <message>
        <source>Transient ischemic attack</source>
        <extracomment>ICD-10 G45</extracomment>
        <translation>Ataque isquémico transitorio</translation>
    </message>
    <message>
        <source>Vascular syndromes of brain in cerebrovascular diseases</source>
        <extracomment>ICD-10 G46</extracomment>
        <translation>Síndromes vasculares cerebrales</translation>
    </message>
    <message>
        <source>Sleep disorders</source>
        <extracomment>ICD-10 G47</extracomment>
        <translation>Trastornos del sueño</translation>
    </message>
    <message>
        <source>Nerve root and plexus disorders</source>
        <extracomment>ICD-10 G54</extracomment>
        <translation>Trastornos de raíces y plexos</translation>
    </message>
    <message>
        <source>Carpal tunnel or other arm neuropathy</source>
        <extracomment>ICD-10 G56</extracomment>
        <translation>Túnel carpiano u otra neuropatía del brazo</translation>
    </message>
    <message>
        <source>Leg mononeuropathy</source>
        <extracomment>ICD-10 G57</extracomment>
        <translation>Mononeuropatía de la pierna</translation>
    </message>
    <message>
        <source>Other mononeuropathies</source>
        <extracomment>ICD-10 G58</extracomment>
        <translation>Otras mononeuropatías</translation>
    </message>
    <message>
        <source>Hereditary and idiopathic neuropathy</source>
        <extracomment>ICD-10 G60</extracomment>
        <translation>Neuropatía hereditaria e idiopática</translation>
    </message>
    <message>
        <source>Inflammatory polyneuropathy</source>
        <extracomment>ICD-10 G61</extracomment>
        <translation>Polineuropatía inflamatoria</translation>
    </message>
    <message>
        <source>Polyneuropathy</source>
        <extracomment>ICD-10 G62</extracomment>
        <translation>Polineuropatía</translation>
    </message>
    <message>
        <source>Polyneuropathy due to another disease</source>
        <extracomment>ICD-10 G63</extracomment>
        <translation>Polineuropatía por otra enfermedad</translation>
    </message>
    <message>
        <source>Myasthenia gravis and other myoneural disorders</source>
        <extracomment>ICD-10 G70</extracomment>
        <translation>Miastenia u otro trastorno neuromuscular</translation>
    </message>
    <message>
        <source>Primary disorders of muscles</source>
        <extracomment>ICD-10 G71</extracomment>
        <translation>Trastornos musculares primarios</translation>
    </message>
    <message>
        <source>Other myopathies</source>
        <extracomment>ICD-10 G72</extracomment>
        <translation>Otras miopatías</translation>
    </message>
    <message>
        <source>Hemiplegia and hemiparesis</source>
        <extracomment>ICD-10 G81</extracomment>
        <translation>Hemiplejía y hemiparesia</translation>
    </message>
    <message>
        <source>Paraplegia and quadriplegia</source>
        <extracomment>ICD-10 G82</extracomment>
        <translation>Paraplejía y tetraplejía</translation>
    </message>
    <message>
        <source>Other paralytic syndromes</source>
        <extracomment>ICD-10 G83</extracomment>
        <translation>Otros síndromes paralíticos</translation>
    </message>
    <message>
        <source>Chronic or other pain</source>
        <extracomment>ICD-10 G89</extracomment>
        <translation>Dolor crónico u otro dolor</translation>
    </message>
    <message>
        <source>Disorders of autonomic nervous system</source>
        <extracomment>ICD-10 G90</extracomment>
        <translation>Trastornos del sistema autónomo</translation>
    </message>
    <message>
        <source>Other disorders of brain</source>
        <extracomment>ICD-10 G93</extracomment>
        <translation>Otros trastornos del encéfalo</translation>
    </message>
    <message>
        <source>Other diseases of spinal cord</source>
        <extracomment>ICD-10 G95</extracomment>
        <translation>Otras enfermedades de la médula espinal</translation>
    </message>
    <message>
        <source>Age-related cataract</source>
        <extracomment>ICD-10 H25</extracomment>
        <translation>Catarata senil</translation>
    </message>
    <message>
        <source>Cataract</source>
        <extracomment>ICD-10 H26</extracomment>
        <translation>Catarata</translation>
    </message>
    <message>
        <source>Retinal detachments and breaks</source>
        <extracomment>ICD-10 H33</extracomment>
        <translation>Desprendimiento y desgarro de retina</translation>
    </message>
    <message>
        <source>Retinal vascular occlusions</source>
        <extracomment>ICD-10 H34</extracomment>
        <translation>Oclusión vascular de la retina</translation>
    </message>
    <message>
        <source>Macular or other retinal disorder</source>
        <extracomment>ICD-10 H35</extracomment>
        <translation>Trastorno macular u otro de la retina</translation>
    </message>
    <message>
        <source>Retinal disorders due to another disease</source>
        <extracomment>ICD-10 H36</extracomment>
        <translation>Retinopatía por otra enfermedad</translation>
    </message>
    <message>
        <source>Glaucoma</source>
        <extracomment>ICD-10 H40</extracomment>
        <translation>Glaucoma</translation>
    </message>
    <message>
        <source>Disorders of vitreous body</source>
        <extracomment>ICD-10 H43</extracomment>
        <translation>Trastornos del vítreo</translation>
    </message>
    <message>
        <source>Disorders of globe</source>
        <extracomment>ICD-10 H44</extracomment>
        <translation>Trastornos del globo ocular</translation>
    </message>
    <message>
        <source>Other disorders of optic nerve and visual pathways</source>
        <extracomment>ICD-10 H47</extracomment>
        <translation>Otros trastornos del nervio y las vías ópticas</translation>
    </message>
    <message>
        <source>Visual disturbances</source>
        <extracomment>ICD-10 H53</extracomment>
        <translation>Alteraciones visuales</translation>
    </message>
    <message>
        <source>Blindness and low vision</source>
        <extracomment>ICD-10 H54</extracomment>
        <translation>Ceguera y baja visión</translation>
    </message>
    <message>
        <source>Disorders of vestibular function</source>
        <extracomment>ICD-10 H81</extracomment>
        <translation>Trastornos vestibulares</translation>
    </message>
    <message>
        <source>Other diseases of inner ear</source>
        <extracomment>ICD-10 H83</extracomment>
        <translation>Otras enfermedades del oído interno</translation>
    </message>
    <message>
        <source>Conductive and sensorineural hearing loss</source>
        <extracomment>ICD-10 H90</extracomment>
        <translation>Hipoacusia conductiva y neurosensorial</translation>
    </message>
    <message>
        <source>Hearing loss</source>
        <extracomment>ICD-10 H91</extracomment>
        <translation>Hipoacusia</translation>
    </message>
    <message>
        <source>Tinnitus or other ear disorder</source>
        <extracomment>ICD-10 H93</extracomment>
        <translation>Acúfenos u otro trastorno del oído</translation>
    </message>
    <message>
        <source>Rheumatic mitral valve diseases</source>
        <extracomment>ICD-10 I05</extracomment>
        <translation>Valvulopatía mitral reumática</translation>
    </message>
    <message>
        <source>Rheumatic aortic valve diseases</source>
        <extracomment>ICD-10 I06</extracomment>
        <translation>Valvulopatía aórtica reumática</translation>
    </message>
    <message>
        <source>Rheumatic tricuspid valve diseases</source>
        <extracomment>ICD-10 I07</extracomment>
        <translation>Valvulopatía tricuspídea reumática</translation>
    </message>
    <message>
        <source>Multiple valve diseases</source>
        <extracomment>ICD-10 I08</extracomment>
        <translation>Valvulopatía múltiple</translation>
    </message>
    <message>
        <source>Other rheumatic heart diseases</source>
        <extracomment>ICD-10 I09</extracomment>
        <translation>Otras cardiopatías reumáticas</translation>
    </message>
    <message>
        <source>Hypertension</source>
        <extracomment>ICD-10 I10</extracomment>
        <translation>Hipertensión</translation>
    </message>
    <message>
        <source>Hypertensive heart disease</source>
        <extracomment>ICD-10 I11</extracomment>
        <translation>Cardiopatía hipertensiva</translation>
    </message>
    <message>
        <source>Hypertensive chronic kidney disease</source>
        <extracomment>ICD-10 I12</extracomment>
        <translation>Nefropatía crónica hipertensiva</translation>
    </message>
    <message>
        <source>Hypertensive heart and kidney disease</source>
        <extracomment>ICD-10 I13</extracomment>
        <translation>Cardiopatía y nefropatía hipertensivas</translation>
    </message>
    <message>
        <source>Secondary hypertension</source>
        <extracomment>ICD-10 I15</extracomment>
        <translation>Hipertensión secundaria</translation>
    </message>
    <message>
        <source>Hypertensive crisis</source>
        <extracomment>ICD-10 I16</extracomment>
        <translation>Crisis hipertensiva</translation>
    </message>
    <message>
        <source>Other hypertension</source>
        <extracomment>ICD-10 I1A</extracomment>
        <translation>Otra hipertensión</translation>
    </message>
    <message>
        <source>Angina pectoris</source>
        <extracomment>ICD-10 I20</extracomment>
        <translation>Angina de pecho</translation>
    </message>
    <message>
        <source>Myocardial infarction</source>
        <extracomment>ICD-10 I21</extracomment>
        <translation>Infarto de miocardio</translation>
    </message>
    <message>
        <source>Subsequent ST elevation and non-ST elevation myocardial infarction</source>
        <extracomment>ICD-10 I22</extracomment>
        <translation>Reinfarto de miocardio</translation>
    </message>
    <message>
        <source>Certain current complications following ST elevation and non-ST elevation myocardial infarction</source>
        <extracomment>ICD-10 I23</extracomment>
        <translation>Complicaciones agudas tras un infarto</translation>
    </message>
    <message>
        <source>Other acute ischemic heart diseases</source>
        <extracomment>ICD-10 I24</extracomment>
        <translation>Otras cardiopatías isquémicas agudas</translation>
    </message>
    <message>
        <source>Chronic ischemic heart disease</source>
        <extracomment>ICD-10 I25</extracomment>
        <translation>Cardiopatía isquémica crónica</translation>
    </message>
    <message>
        <source>Pulmonary embolism</source>
        <extracomment>ICD-10 I26</extracomment>
        <translation>Embolia pulmonar</translation>
    </message>
    <message>
        <source>Other pulmonary heart diseases</source>
        <extracomment>ICD-10 I27</extracomment>
        <translation>Otras cardiopatías pulmonares</translation>
    </message>
    <message>
        <source>Other diseases of pulmonary vessels</source>
        <extracomment>ICD-10 I28</extracomment>
        <translation>Otras enfermedades vasculares pulmonares</translation>
    </message>
    <message>
        <source>Mitral valve disease</source>
        <extracomment>ICD-10 I34</extracomment>
        <translation>Valvulopatía mitral</translation>
    </message>
    <message>
        <source>Aortic valve disease</source>
        <extracomment>ICD-10 I35</extracomment>
        <translation>Valvulopatía aórtica</translation>
    </message>
    <message>
        <source>Nonrheumatic tricuspid valve disorders</source>
        <extracomment>ICD-10 I36</extracomment>
        <translation>Valvulopatía tricuspídea no reumática</translation>
    </message>
    <message>
        <source>Nonrheumatic pulmonary valve disorders</source>
        <extracomment>ICD-10 I37</extracomment>
        <translation>Valvulopatía pulmonar no reumática</translation>
    </message>
    <message>
        <source>Heart valve disease, valve not stated</source>
        <extracomment>ICD-10 I38</extracomment>
        <translation>Valvulopatía, válvula no indicada</translation>
    </message>
    <message>
        <source>Endocarditis and heart valve disorders due to another disease</source>
        <extracomment>ICD-10 I39</extracomment>
        <translation>Endocarditis y valvulopatía por otra enfermedad</translation>
    </message>
    <message>
        <source>Cardiomyopathy</source>
        <extracomment>ICD-10 I42</extracomment>
        <translation>Miocardiopatía</translation>
    </message>
    <message>
        <source>Cardiomyopathy due to another disease</source>
        <extracomment>ICD-10 I43</extracomment>
        <translation>Miocardiopatía por otra enfermedad</translation>
    </message>
    <message>
        <source>Heart block</source>
        <extracomment>ICD-10 I44</extracomment>
        <translation>Bloqueo cardíaco</translation>
    </message>
    <message>
        <source>Other conduction disorders</source>
        <extracomment>ICD-10 I45</extracomment>
        <translation>Otros trastornos de la conducción</translation>
    </message>
    <message>
        <source>Paroxysmal tachycardia</source>
        <extracomment>ICD-10 I47</extracomment>
        <translation>Taquicardia paroxística</translation>
    </message>
    <message>
        <source>Atrial fibrillation and flutter</source>
        <extracomment>ICD-10 I48</extracomment>
        <translation>Fibrilación y aleteo auricular</translation>
    </message>
    <message>
        <source>Other cardiac arrhythmias</source>
        <extracomment>ICD-10 I49</extracomment>
        <translation>Otras arritmias</translation>
    </message>
    <message>
        <source>Heart failure</source>
        <extracomment>ICD-10 I50</extracomment>
        <translation>Insuficiencia cardíaca</translation>
    </message>
    <message>
        <source>Other heart disease</source>
        <extracomment>ICD-10 I51</extracomment>
        <translation>Otra cardiopatía</translation>
    </message>
    <message>
        <source>Subarachnoid hemorrhage</source>
        <extracomment>ICD-10 I60</extracomment>
        <translation>Hemorragia subaracnoidea</translation>
    </message>
    <message>
        <source>Intracerebral hemorrhage</source>
        <extracomment>ICD-10 I61</extracomment>
        <translation>Hemorragia intracerebral</translation>
    </message>
    <message>
        <source>Other intracranial hemorrhage</source>
        <extracomment>ICD-10 I62</extracomment>
        <translation>Otra hemorragia intracraneal</translation>
    </message>
    <message>
        <source>Ischemic stroke</source>
        <extracomment>ICD-10 I63</extracomment>
        <translation>Ictus isquémico</translation>
    </message>
    <message>
        <source>Stroke, type not stated</source>
        <extracomment>ICD-10 I64</extracomment>
        <translation>Ictus de tipo no indicado</translation>
    </message>
    <message>
        <source>Carotid or vertebral artery stenosis</source>
        <extracomment>ICD-10 I65</extracomment>
        <translation>Estenosis carotídea o vertebral</translation>
    </message>
    <message>
        <source>Cerebral artery stenosis</source>
        <extracomment>ICD-10 I66</extracomment>
        <translation>Estenosis de arteria cerebral</translation>
    </message>
    <message>
        <source>Other cerebrovascular diseases</source>
        <extracomment>ICD-10 I67</extracomment>
        <translation>Otras enfermedades cerebrovasculares</translation>
    </message>
    <message>
        <source>Cerebrovascular disorders due to another disease</source>
        <extracomment>ICD-10 I68</extracomment>
        <translation>Trastorno cerebrovascular por otra enfermedad</translation>
    </message>
    <message>
        <source>Late effects of stroke</source>
        <extracomment>ICD-10 I69</extracomment>
        <translation>Secuelas de ictus</translation>
    </message>
    <message>
        <source>Atherosclerosis</source>
        <extracomment>ICD-10 I70</extracomment>
        <translation>Aterosclerosis</translation>
    </message>
    <message>
        <source>Aortic aneurysm and dissection</source>
        <extracomment>ICD-10 I71</extracomment>
        <translation>Aneurisma y disección de aorta</translation>
    </message>
    <message>
        <source>Other aneurysm</source>
        <extracomment>ICD-10 I72</extracomment>
        <translation>Otro aneurisma</translation>
    </message>
    <message>
        <source>Peripheral vascular disease</source>
        <extracomment>ICD-10 I73</extracomment>
        <translation>Vasculopatía periférica</translation>
    </message>
    <message>
        <source>Arterial embolism and thrombosis</source>
        <extracomment>ICD-10 I74</extracomment>
        <translation>Embolia y trombosis arterial</translation>
    </message>
    <message>
        <source>Other disorders of arteries and arterioles</source>
        <extracomment>ICD-10 I77</extracomment>
        <translation>Otros trastornos arteriales</translation>
    </message>
    <message>
        <source>Arterial disorder due to another disease</source>
        <extracomment>ICD-10 I79</extracomment>
        <translation>Arteriopatía por otra enfermedad</translation>
    </message>
    <message>
        <source>Venous thrombosis</source>
        <extracomment>ICD-10 I82</extracomment>
        <translation>Trombosis venosa</translation>
    </message>
    <message>
        <source>Varicose veins of lower extremities</source>
        <extracomment>ICD-10 I83</extracomment>
        <translation>Varices de las piernas</translation>
    </message>
    <message>
        <source>Esophageal varices</source>
        <extracomment>ICD-10 I85</extracomment>
        <translation>Varices esofágicas</translation>
    </message>
    <message>
        <source>Other disorders of veins</source>
        <extracomment>ICD-10 I87</extracomment>
        <translation>Otros trastornos venosos</translation>
    </message>
    <message>
        <source>Lymphedema or other lymphatic disorder</source>
        <extracomment>ICD-10 I89</extracomment>
        <translation>Linfedema u otro trastorno linfático</translation>
    </message>
    <message>
        <source>Hypotension</source>
        <extracomment>ICD-10 I95</extracomment>
        <translation>Hipotensión</translation>
    </message>
    <message>
        <source>Upper respiratory infection</source>
        <extracomment>ICD-10 J06</extracomment>
        <translation>Infección respiratoria alta</translation>
    </message>
    <message>
        <source>Pneumonia</source>
        <extracomment>ICD-10 J18</extracomment>
        <translation>Neumonía</translation>
    </message>
    <message>
        <source>Acute bronchitis</source>
        <extracomment>ICD-10 J20</extracomment>
        <translation>Bronquitis aguda</translation>
    </message>
    <message>
        <source>Allergic or vasomotor rhinitis</source>
        <extracomment>ICD-10 J30</extracomment>
        <translation>Rinitis alérgica o vasomotora</translation>
    </message>
    <message>
        <source>Chronic rhinitis, nasopharyngitis and pharyngitis</source>
        <extracomment>ICD-10 J31</extracomment>
        <translation>Rinitis o faringitis crónica</translation>
    </message>
    <message>
        <source>Chronic sinusitis</source>
        <extracomment>ICD-10 J32</extracomment>
        <translation>Sinusitis crónica</translation>
    </message>
    <message>
        <source>Nasal polyp</source>
        <extracomment>ICD-10 J33</extracomment>
        <translation>Pólipo nasal</translation>
    </message>
    <message>
        <source>Chronic tonsil or adenoid disease</source>
        <extracomment>ICD-10 J35</extracomment>
        <translation>Enfermedad crónica de amígdalas o adenoides</translation>
    </message>
    <message>
        <source>Simple and mucopurulent chronic bronchitis</source>
        <extracomment>ICD-10 J41</extracomment>
        <translation>Bronquitis crónica simple y mucopurulenta</translation>
    </message>
    <message>
        <source>Chronic bronchitis</source>
        <extracomment>ICD-10 J42</extracomment>
        <translation>Bronquitis crónica</translation>
    </message>
    <message>
        <source>Emphysema</source>
        <extracomment>ICD-10 J43</extracomment>
        <translation>Enfisema</translation>
    </message>
    <message>
        <source>COPD</source>
        <extracomment>ICD-10 J44</extracomment>
        <translation>EPOC</translation>
    </message>
    <message>
        <source>Asthma</source>
        <extracomment>ICD-10 J45</extracomment>
        <translation>Asma</translation>
    </message>
    <message>
        <source>Bronchiectasis</source>
        <extracomment>ICD-10 J47</extracomment>
        <translation>Bronquiectasias</translation>
    </message>
    <message>
        <source>Other interstitial pulmonary diseases</source>
        <extracomment>ICD-10 J84</extracomment>
        <translation>Otras neumopatías intersticiales</translation>
    </message>
    <message>
        <source>Pleural effusion</source>
        <extracomment>ICD-10 J90</extracomment>
        <translation>Derrame pleural</translation>
    </message>
    <message>
        <source>Respiratory failure</source>
        <extracomment>ICD-10 J96</extracomment>
        <translation>Insuficiencia respiratoria</translation>
    </message>
    <message>
        <source>Other respiratory disorders</source>
        <extracomment>ICD-10 J98</extracomment>
        <translation>Otros trastornos respiratorios</translation>
    </message>
    <message>
        <source>Esophagitis</source>
        <extracomment>ICD-10 K20</extracomment>
        <translation>Esofagitis</translation>
    </message>
    <message>
        <source>Gastro-esophageal reflux disease</source>
        <extracomment>ICD-10 K21</extracomment>
        <translation>Reflujo gastroesofágico</translation>
    </message>
    <message>
        <source>Other diseases of esophagus</source>
        <extracomment>ICD-10 K22</extracomment>
        <translation>Otras enfermedades del esófago</translation>
    </message>
    <message>
        <source>Gastric ulcer</source>
        <extracomment>ICD-10 K25</extracomment>
        <translation>Úlcera gástrica</translation>
    </message>
    <message>
        <source>Duodenal ulcer</source>
        <extracomment>ICD-10 K26</extracomment>
        <translation>Úlcera duodenal</translation>
    </message>
    <message>
        <source>Peptic ulcer, site unspecified</source>
        <extracomment>ICD-10 K27</extracomment>
        <translation>Úlcera péptica, sin localizar</translation>
    </message>
    <message>
        <source>Gastrojejunal ulcer</source>
        <extracomment>ICD-10 K28</extracomment>
        <translation>Úlcera gastroyeyunal</translation>
    </message>
    <message>
        <source>Gastritis and duodenitis</source>
        <extracomment>ICD-10 K29</extracomment>
        <translation>Gastritis y duodenitis</translation>
    </message>
    <message>
        <source>Functional dyspepsia</source>
        <extracomment>ICD-10 K30</extracomment>
        <translation>Dispepsia funcional</translation>
    </message>
    <message>
        <source>Other diseases of stomach and duodenum</source>
        <extracomment>ICD-10 K31</extracomment>
        <translation>Otras enfermedades gastroduodenales</translation>
    </message>
    <message>
        <source>Diaphragmatic hernia</source>
        <extracomment>ICD-10 K44</extracomment>
        <translation>Hernia diafragmática</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <extracomment>ICD-10 K50</extracomment>
        <translation>Enfermedad de Crohn</translation>
    </message>
    <message>
        <source>Ulcerative colitis</source>
        <extracomment>ICD-10 K51</extracomment>
        <translation>Colitis ulcerosa</translation>
    </message>
    <message>
        <source>Other noninfective gastroenteritis and colitis</source>
        <extracomment>ICD-10 K52</extracomment>
        <translation>Gastroenteritis y colitis no infecciosas</translation>
    </message>
    <message>
        <source>Vascular disorders of intestine</source>
        <extracomment>ICD-10 K55</extracomment>
        <translation>Trastornos vasculares intestinales</translation>
    </message>
    <message>
        <source>Diverticular disease</source>
        <extracomment>ICD-10 K57</extracomment>
        <translation>Enfermedad diverticular</translation>
    </message>
    <message>
        <source>Irritable bowel syndrome</source>
        <extracomment>ICD-10 K58</extracomment>
        <translation>Síndrome del intestino irritable</translation>
    </message>
    <message>
        <source>Constipation or other functional bowel disorder</source>
        <extracomment>ICD-10 K59</extracomment>
        <translation>Estreñimiento u otro trastorno funcional</translation>
    </message>
    <message>
        <source>Alcoholic liver disease</source>
        <extracomment>ICD-10 K70</extracomment>
        <translation>Hepatopatía alcohólica</translation>
    </message>
    <message>
        <source>Toxic liver disease</source>
        <extracomment>ICD-10 K71</extracomment>
        <translation>Hepatopatía tóxica</translation>
    </message>
    <message>
        <source>Hepatic failure</source>
        <extracomment>ICD-10 K72</extracomment>
        <translation>Insuficiencia hepática</translation>
    </message>
    <message>
        <source>Chronic hepatitis</source>
        <extracomment>ICD-10 K73</extracomment>
        <translation>Hepatitis crónica</translation>
    </message>
    <message>
        <source>Fibrosis and cirrhosis of liver</source>
        <extracomment>ICD-10 K74</extracomment>
        <translation>Fibrosis y cirrosis hepática</translation>
    </message>
    <message>
        <source>Other inflammatory liver diseases</source>
        <extracomment>ICD-10 K75</extracomment>
        <translation>Otras hepatopatías inflamatorias</translation>
    </message>
    <message>
        <source>Fatty liver or other liver disease</source>
        <extracomment>ICD-10 K76</extracomment>
        <translation>Hígado graso u otra hepatopatía</translation>
    </message>
    <message>
        <source>Gallstones</source>
        <extracomment>ICD-10 K80</extracomment>
        <translation>Colelitiasis</translation>
    </message>
    <message>
        <source>Cholecystitis</source>
        <extracomment>ICD-10 K81</extracomment>
        <translation>Colecistitis</translation>
    </message>
    <message>
        <source>Other diseases of gallbladder</source>
        <extracomment>ICD-10 K82</extracomment>
        <translation>Otras enfermedades de la vesícula</translation>
    </message>
    <message>
        <source>Other diseases of biliary tract</source>
        <extracomment>ICD-10 K83</extracomment>
        <translation>Otras enfermedades de la vía biliar</translation>
    </message>
    <message>
        <source>Other diseases of pancreas</source>
        <extracomment>ICD-10 K86</extracomment>
        <translation>Otras enfermedades del páncreas</translation>
    </message>
    <message>
        <source>Intestinal malabsorption</source>
        <extracomment>ICD-10 K90</extracomment>
        <translation>Malabsorción intestinal</translation>
    </message>
    <message>
        <source>Atopic dermatitis</source>
        <extracomment>ICD-10 L20</extracomment>
        <translation>Dermatitis atópica</translation>
    </message>
    <message>
        <source>Seborrheic dermatitis</source>
        <extracomment>ICD-10 L21</extracomment>
        <translation>Dermatitis seborreica</translation>
    </message>
    <message>
        <source>Lichen simplex chronicus and prurigo</source>
        <extracomment>ICD-10 L28</extracomment>
        <translation>Liquen simple crónico y prurigo</translation>
    </message>
    <message>
        <source>Psoriasis</source>
        <extracomment>ICD-10 L40</extracomment>
        <translation>Psoriasis</translation>
    </message>
    <message>
        <source>Rosacea</source>
        <extracomment>ICD-10 L71</extracomment>
        <translation>Rosácea</translation>
    </message>
    <message>
        <source>Pressure ulcer</source>
        <extracomment>ICD-10 L89</extracomment>
        <translation>Úlcera por presión</translation>
    </message>
    <message>
        <source>Lupus erythematosus</source>
        <extracomment>ICD-10 L93</extracomment>
        <translation>Lupus eritematoso</translation>
    </message>
    <message>
        <source>Other localized connective tissue disorders</source>
        <extracomment>ICD-10 L94</extracomment>
        <translation>Otras conectivopatías localizadas</translation>
    </message>
    <message>
        <source>Chronic leg ulcer</source>
        <extracomment>ICD-10 L97</extracomment>
        <translation>Úlcera crónica de la pierna</translation>
    </message>
    <message>
        <source>Other skin disorders</source>
        <extracomment>ICD-10 L98</extracomment>
        <translation>Otros trastornos de la piel</translation>
    </message>
    <message>
        <source>Rheumatoid arthritis with rheumatoid factor</source>
        <extracomment>ICD-10 M05</extracomment>
        <translation>Artritis reumatoide seropositiva</translation>
    </message>
    <message>
        <source>Rheumatoid arthritis</source>
        <extracomment>ICD-10 M06</extracomment>
        <translation>Artritis reumatoide</translation>
    </message>
    <message>
        <source>Juvenile arthritis</source>
        <extracomment>ICD-10 M08</extracomment>
        <translation>Artritis juvenil</translation>
    </message>
    <message>
        <source>Gout</source>
        <extracomment>ICD-10 M10</extracomment>
        <translation>Gota</translation>
    </message>
    <message>
        <source>Other crystal arthropathies</source>
        <extracomment>ICD-10 M11</extracomment>
        <translation>Otras artropatías por cristales</translation>
    </message>
    <message>
        <source>Other arthropathy</source>
        <extracomment>ICD-10 M12</extracomment>
        <translation>Otra artropatía</translation>
    </message>
    <message>
        <source>Other arthritis</source>
        <extracomment>ICD-10 M13</extracomment>
        <translation>Otra artritis</translation>
    </message>
    <message>
        <source>Arthropathy due to another disease</source>
        <extracomment>ICD-10 M14</extracomment>
        <translation>Artropatía por otra enfermedad</translation>
    </message>
    <message>
        <source>Polyosteoarthritis</source>
        <extracomment>ICD-10 M15</extracomment>
        <translation>Poliartrosis</translation>
    </message>
    <message>
        <source>Osteoarthritis of hip</source>
        <extracomment>ICD-10 M16</extracomment>
        <translation>Artrosis de cadera</translation>
    </message>
    <message>
        <source>Osteoarthritis of knee</source>
        <extracomment>ICD-10 M17</extracomment>
        <translation>Artrosis de rodilla</translation>
    </message>
    <message>
        <source>Osteoarthritis of first carpometacarpal joint</source>
        <extracomment>ICD-10 M18</extracomment>
        <translation>Rizartrosis</translation>
    </message>
    <message>
        <source>Osteoarthritis</source>
        <extracomment>ICD-10 M19</extracomment>
        <translation>Artrosis</translation>
    </message>
    <message>
        <source>Chronic gout</source>
        <extracomment>ICD-10 M1A</extracomment>
        <translation>Gota crónica</translation>
    </message>
    <message>
        <source>Joint pain or other joint disorder</source>
        <extracomment>ICD-10 M25</extracomment>
        <translation>Dolor u otro trastorno articular</translation>
    </message>
    <message>
        <source>Other necrotizing vasculopathies</source>
        <extracomment>ICD-10 M31</extracomment>
        <translation>Otras vasculopatías necrosantes</translation>
    </message>
    <message>
        <source>Systemic lupus erythematosus</source>
        <extracomment>ICD-10 M32</extracomment>
        <translation>Lupus eritematoso sistémico</translation>
    </message>
    <message>
        <source>Dermatopolymyositis</source>
        <extracomment>ICD-10 M33</extracomment>
        <translation>Dermatopolimiositis</translation>
    </message>
    <message>
        <source>Systemic sclerosis</source>
        <extracomment>ICD-10 M34</extracomment>
        <translation>Esclerosis sistémica</translation>
    </message>
    <message>
        <source>Other systemic involvement of connective tissue</source>
        <extracomment>ICD-10 M35</extracomment>
        <translation>Otras conectivopatías sistémicas</translation>
    </message>
    <message>
        <source>Kyphosis and lordosis</source>
        <extracomment>ICD-10 M40</extracomment>
        <translation>Cifosis y lordosis</translation>
    </message>
    <message>
        <source>Scoliosis</source>
        <extracomment>ICD-10 M41</extracomment>
        <translation>Escoliosis</translation>
    </message>
    <message>
        <source>Other deforming dorsopathies</source>
        <extracomment>ICD-10 M43</extracomment>
        <translation>Otras dorsopatías deformantes</translation>
    </message>
    <message>
        <source>Ankylosing spondylitis</source>
        <extracomment>ICD-10 M45</extracomment>
        <translation>Espondilitis anquilosante</translation>
    </message>
    <message>
        <source>Other inflammatory spondylopathies</source>
        <extracomment>ICD-10 M46</extracomment>
        <translation>Otras espondilopatías inflamatorias</translation>
    </message>
    <message>
        <source>Spondylosis</source>
        <extracomment>ICD-10 M47</extracomment>
        <translation>Espondilosis</translation>
    </message>
    <message>
        <source>Other spondylopathies</source>
        <extracomment>ICD-10 M48</extracomment>
        <translation>Otras espondilopatías</translation>
    </message>
    <message>
        <source>Cervical disc disorders</source>
        <extracomment>ICD-10 M50</extracomment>
        <translation>Discopatía cervical</translation>
    </message>
    <message>
        <source>Thoracic or lumbar disc disorder</source>
        <extracomment>ICD-10 M51</extracomment>
        <translation>Discopatía dorsal o lumbar</translation>
    </message>
    <message>
        <source>Other dorsopathies</source>
        <extracomment>ICD-10 M53</extracomment>
        <translation>Otras dorsopatías</translation>
    </message>
    <message>
        <source>Back or neck pain</source>
        <extracomment>ICD-10 M54</extracomment>
        <translation>Dolor de espalda o cuello</translation>
    </message>
    <message>
        <source>Osteoporosis with current pathological fracture</source>
        <extracomment>ICD-10 M80</extracomment>
        <translation>Osteoporosis con fractura patológica</translation>
    </message>
    <message>
        <source>Osteoporosis</source>
        <extracomment>ICD-10 M81</extracomment>
        <translation>Osteoporosis</translation>
    </message>
    <message>
        <source>Other disorders of bone density and structure</source>
        <extracomment>ICD-10 M85</extracomment>
        <translation>Otros trastornos de densidad y estructura ósea</translation>
    </message>
    <message>
        <source>Osteomyelitis</source>
        <extracomment>ICD-10 M86</extracomment>
        <translation>Osteomielitis</translation>
    </message>
    <message>
        <source>Osteitis deformans</source>
        <extracomment>ICD-10 M88</extracomment>
        <translation>Enfermedad ósea de Paget</translation>
    </message>
    <message>
        <source>Chronic nephritic syndrome</source>
        <extracomment>ICD-10 N03</extracomment>
        <translation>Síndrome nefrítico crónico</translation>
    </message>
    <message>
        <source>Nephrotic syndrome</source>
        <extracomment>ICD-10 N04</extracomment>
        <translation>Síndrome nefrótico</translation>
    </message>
    <message>
        <source>Unspecified nephritic syndrome</source>
        <extracomment>ICD-10 N05</extracomment>
        <translation>Síndrome nefrítico no especificado</translation>
    </message>
    <message>
        <source>Glomerular disorder due to another disease</source>
        <extracomment>ICD-10 N08</extracomment>
        <translation>Glomerulopatía por otra enfermedad</translation>
    </message>
    <message>
        <source>Obstructive and reflux uropathy</source>
        <extracomment>ICD-10 N13</extracomment>
        <translation>Uropatía obstructiva y por reflujo</translation>
    </message>
    <message>
        <source>Kidney infection or tubulo-interstitial disease</source>
        <extracomment>ICD-10 N15</extracomment>
        <translation>Infección renal o nefropatía tubulointersticial</translation>
    </message>
    <message>
        <source>Acute kidney failure</source>
        <extracomment>ICD-10 N17</extracomment>
        <translation>Insuficiencia renal aguda</translation>
    </message>
    <message>
        <source>Chronic kidney disease</source>
        <extracomment>ICD-10 N18</extracomment>
        <translation>Enfermedad renal crónica</translation>
    </message>
    <message>
        <source>Kidney failure, unspecified</source>
        <extracomment>ICD-10 N19</extracomment>
        <translation>Insuficiencia renal no especificada</translation>
    </message>
    <message>
        <source>Kidney or ureter stone</source>
        <extracomment>ICD-10 N20</extracomment>
        <translation>Cálculo renal o ureteral</translation>
    </message>
    <message>
        <source>Disorders resulting from impaired renal tubular function</source>
        <extracomment>ICD-10 N25</extracomment>
        <translation>Trastornos por disfunción tubular renal</translation>
    </message>
    <message>
        <source>Other disorders of kidney and ureter</source>
        <extracomment>ICD-10 N28</extracomment>
        <translation>Otros trastornos del riñón y del uréter</translation>
    </message>
    <message>
        <source>Cystitis</source>
        <extracomment>ICD-10 N30</extracomment>
        <translation>Cistitis</translation>
    </message>
    <message>
        <source>Neuromuscular dysfunction of bladder</source>
        <extracomment>ICD-10 N31</extracomment>
        <translation>Vejiga neurógena</translation>
    </message>
    <message>
        <source>Other disorders of bladder</source>
        <extracomment>ICD-10 N32</extracomment>
        <translation>Otros trastornos de la vejiga</translation>
    </message>
    <message>
        <source>Urethral stricture</source>
        <extracomment>ICD-10 N35</extracomment>
        <translation>Estenosis uretral</translation>
    </message>
    <message>
        <source>Urinary infection or incontinence</source>
        <extracomment>ICD-10 N39</extracomment>
        <translation>Infección o incontinencia urinaria</translation>
    </message>
    <message>
        <source>Benign prostatic hyperplasia</source>
        <extracomment>ICD-10 N40</extracomment>
        <translation>Hiperplasia benigna de próstata</translation>
    </message>
    <message>
        <source>Inflammatory diseases of prostate</source>
        <extracomment>ICD-10 N41</extracomment>
        <translation>Prostatitis</translation>
    </message>
    <message>
        <source>Other disorders of prostate</source>
        <extracomment>ICD-10 N42</extracomment>
        <translation>Otros trastornos de la próstata</translation>
    </message>
    <message>
        <source>Erectile dysfunction</source>
        <extracomment>ICD-10 N52</extracomment>
        <translation>Disfunción eréctil</translation>
    </message>
    <message>
        <source>Benign mammary dysplasia</source>
        <extracomment>ICD-10 N60</extracomment>
        <translation>Displasia mamaria benigna</translation>
    </message>
    <message>
        <source>Endometriosis</source>
        <extracomment>ICD-10 N80</extracomment>
        <translation>Endometriosis</translation>
    </message>
    <message>
        <source>Female genital prolapse</source>
        <extracomment>ICD-10 N81</extracomment>
        <translation>Prolapso genital femenino</translation>
    </message>
    <message>
        <source>Other noninflammatory disorders of vagina</source>
        <extracomment>ICD-10 N89</extracomment>
        <translation>Otros trastornos vaginales no inflamatorios</translation>
    </message>
    <message>
        <source>Heavy or irregular periods</source>
        <extracomment>ICD-10 N92</extracomment>
        <translation>Menstruación abundante o irregular</translation>
    </message>
    <message>
        <source>Other abnormal uterine and vaginal bleeding</source>
        <extracomment>ICD-10 N93</extracomment>
        <translation>Otro sangrado uterino o vaginal anómalo</translation>
    </message>
    <message>
        <source>Menstrual or pelvic pain</source>
        <extracomment>ICD-10 N94</extracomment>
        <translation>Dolor menstrual o pélvico</translation>
    </message>
    <message>
        <source>Menopausal disorders</source>
        <extracomment>ICD-10 N95</extracomment>
        <translation>Trastornos de la menopausia</translation>
    </message>
    <message>
        <source>Female infertility</source>
        <extracomment>ICD-10 N97</extracomment>
        <translation>Infertilidad femenina</translation>
    </message>
    <message>
        <source>Abnormalities of heart beat</source>
        <extracomment>ICD-10 R00</extracomment>
        <translation>Anomalías del latido cardíaco</translation>
    </message>
    <message>
        <source>Cough</source>
        <extracomment>ICD-10 R05</extracomment>
        <translation>Tos</translation>
    </message>
    <message>
        <source>Abnormalities of gait and mobility</source>
        <extracomment>ICD-10 R26</extracomment>
        <translation>Alteraciones de la marcha y la movilidad</translation>
    </message>
    <message>
        <source>Malaise and fatigue</source>
        <extracomment>ICD-10 R53</extracomment>
        <translation>Malestar y fatiga</translation>
    </message>
    <message>
        <source>Edema</source>
        <extracomment>ICD-10 R60</extracomment>
        <translation>Edema</translation>
    </message>
    <message>
        <source>Elevated blood glucose level</source>
        <extracomment>ICD-10 R73</extracomment>
        <translation>Glucemia elevada</translation>
    </message>
    <message>
        <source>Fracture of femur</source>
        <extracomment>ICD-10 S72</extracomment>
        <translation>Fractura de fémur</translation>
    </message>
    <message>
        <source>Problems related to lifestyle</source>
        <extracomment>ICD-10 Z72</extracomment>
        <translation>Problemas del estilo de vida</translation>
    </message>
    <message>
        <source>Long term drug therapy</source>
        <extracomment>ICD-10 Z79</extracomment>
        <translation>Tratamiento farmacológico prolongado</translation>
    </message>
    <message>
        <source>History of certain other diseases</source>
        <extracomment>ICD-10 Z86</extracomment>
        <translation>Antecedentes de otras enfermedades</translation>
    </message>
    <message>
        <source>Presence of cardiac and vascular implants and grafts</source>
        <extracomment>ICD-10 Z95</extracomment>
        <translation>Portador de implante cardíaco o vascular</translation>
    </message>
    <message>
        <source>Dependence on enabling machines and devices</source>
        <extracomment>ICD-10 Z99</extracomment>
        <translation>Dependencia de máquinas y dispositivos</translation>
    </message>
</context>
<context>
    <name>FirstCheck</name>
    <message>
        <source>Hepatitis B surface antigen, hepatitis C antibody, liver enzymes</source>
        <extracomment>ICD-10 B18 B19</extracomment>
        <translation>HBsAg, anticuerpos de hepatitis C, enzimas hepáticas</translation>
    </message>
    <message>
        <source>Ask about dysphagia and weight loss; blood count; gastroscopy if present</source>
        <extracomment>ICD-10 C15 C16</extracomment>
        <translation>Preguntar por disfagia y pérdida de peso; hemograma; gastroscopia si las hay</translation>
    </message>
    <message>
        <source>Ask about bleeding and bowel habit; faecal immunochemical test, blood count</source>
        <extracomment>ICD-10 C18 C19 C20</extracomment>
        <translation>Preguntar por sangrado y hábito intestinal; sangre oculta en heces (inmunoquímica), hemograma</translation>
    </message>
    <message>
        <source>Liver enzymes and liver ultrasound</source>
        <extracomment>ICD-10 C22</extracomment>
        <translation>Enzimas hepáticas y ecografía hepática</translation>
    </message>
    <message>
        <source>Ask about weight loss, jaundice and back pain; liver enzymes; imaging if present</source>
        <extracomment>ICD-10 C25</extracomment>
        <translation>Preguntar por pérdida de peso, ictericia y dolor de espalda; enzimas hepáticas; imagen si los hay</translation>
    </message>
    <message>
        <source>Smoking history and chest symptoms; chest X-ray; screening eligibility</source>
        <extracomment>ICD-10 C34</extracomment>
        <translation>Tabaquismo y síntomas torácicos; radiografía de tórax; criterios de cribado</translation>
    </message>
    <message>
        <source>Skin examination, with dermoscopy of changing lesions</source>
        <extracomment>ICD-10 C43 C44 D03</extracomment>
        <translation>Exploración de la piel, con dermatoscopia de las lesiones cambiantes</translation>
    </message>
    <message>
        <source>Ask about breast changes; check that mammography is up to date</source>
        <extracomment>ICD-10 C50 D05</extracomment>
        <translation>Preguntar por cambios mamarios; comprobar que la mamografía está al día</translation>
    </message>
    <message>
        <source>Check that cervical screening is up to date</source>
        <extracomment>ICD-10 C53 D06</extracomment>
        <translation>Comprobar que el cribado de cérvix está al día</translation>
    </message>
    <message>
        <source>Ask about postmenopausal bleeding; pelvic ultrasound if present</source>
        <extracomment>ICD-10 C54</extracomment>
        <translation>Preguntar por sangrado posmenopáusico; ecografía pélvica si lo hay</translation>
    </message>
    <message>
        <source>Ask about persistent bloating and pelvic pain; CA-125 if present</source>
        <extracomment>ICD-10 C56</extracomment>
        <translation>Preguntar por distensión persistente y dolor pélvico; CA-125 si los hay</translation>
    </message>
    <message>
        <source>Ask about urinary symptoms; discuss PSA testing</source>
        <extracomment>ICD-10 C61</extracomment>
        <translation>Preguntar por síntomas urinarios; comentar la prueba del PSA</translation>
    </message>
    <message>
        <source>Ask about visible blood in the urine; urinalysis</source>
        <extracomment>ICD-10 C64 C65 C66 C67</extracomment>
        <translation>Preguntar por sangre visible en la orina; análisis de orina</translation>
    </message>
    <message>
        <source>Ask about weight loss and new pain; review cancer follow-up</source>
        <extracomment>ICD-10 C77 C78 C79 C80</extracomment>
        <translation>Preguntar por pérdida de peso y dolor nuevo; revisar el seguimiento oncológico</translation>
    </message>
    <message>
        <source>Examine lymph nodes and spleen; blood count, LDH</source>
        <extracomment>ICD-10 C81 C82 C83 C84 C85</extracomment>
        <translation>Explorar ganglios y bazo; hemograma, LDH</translation>
    </message>
    <message>
        <source>Blood count, calcium, creatinine, serum protein electrophoresis</source>
        <extracomment>ICD-10 C88 C90 D47</extracomment>
        <translation>Hemograma, calcio, creatinina, proteinograma</translation>
    </message>
    <message>
        <source>Blood count with differential and film</source>
        <extracomment>ICD-10 C91 C92 C95 D45 D46 D61 D69 D70 D72 D75</extracomment>
        <translation>Hemograma con fórmula y frotis</translation>
    </message>
    <message>
        <source>Menstrual and pain history; blood count; pelvic examination or ultrasound</source>
        <extracomment>ICD-10 D25 N80 N92 N94</extracomment>
        <translation>Anamnesis menstrual y del dolor; hemograma; exploración o ecografía pélvica</translation>
    </message>
    <message>
        <source>Blood count and ferritin</source>
        <extracomment>ICD-10 D50 D62 D63 D64</extracomment>
        <translation>Hemograma y ferritina</translation>
    </message>
    <message>
        <source>Blood count, vitamin B12 and folate</source>
        <extracomment>ICD-10 D51 D52 D53 E53</extracomment>
        <translation>Hemograma, vitamina B12 y folato</translation>
    </message>
    <message>
        <source>Blood count and haemoglobin electrophoresis</source>
        <extracomment>ICD-10 D56 D57</extracomment>
        <translation>Hemograma y electroforesis de hemoglobina</translation>
    </message>
    <message>
        <source>Blood count, reticulocytes, bilirubin, LDH, haptoglobin</source>
        <extracomment>ICD-10 D59</extracomment>
        <translation>Hemograma, reticulocitos, bilirrubina, LDH, haptoglobina</translation>
    </message>
    <message>
        <source>Bleeding, clotting and medication history; platelets, PT and aPTT</source>
        <extracomment>ICD-10 D66 D68</extracomment>
        <translation>Antecedentes de sangrado, trombosis y fármacos; plaquetas, TP y TTPa</translation>
    </message>
    <message>
        <source>Infection history; blood count and immunoglobulins</source>
        <extracomment>ICD-10 D80 D83 D84</extracomment>
        <translation>Antecedentes de infecciones; hemograma e inmunoglobulinas</translation>
    </message>
    <message>
        <source>Ask about cough and breathlessness; chest X-ray and spirometry</source>
        <extracomment>ICD-10 D86 J47 J84</extracomment>
        <translation>Preguntar por tos y disnea; radiografía de tórax y espirometría</translation>
    </message>
    <message>
        <source>Palpate the neck; TSH; ultrasound if a nodule is felt</source>
        <extracomment>ICD-10 E01 E04</extracomment>
        <translation>Palpar el cuello; TSH; ecografía si se palpa un nódulo</translation>
    </message>
    <message>
        <source>TSH, then free T4 if abnormal</source>
        <extracomment>ICD-10 E03 E05 E06 E07 E89</extracomment>
        <translation>TSH y, si está alterada, T4 libre</translation>
    </message>
    <message>
        <source>HbA1c or fasting glucose</source>
        <extracomment>ICD-10 E08 E10 E11 E13</extracomment>
        <translation>HbA1c o glucemia en ayunas</translation>
    </message>
    <message>
        <source>Review glucose-lowering drugs; glucose during symptoms</source>
        <extracomment>ICD-10 E16</extracomment>
        <translation>Revisar los hipoglucemiantes; glucemia durante los síntomas</translation>
    </message>
    <message>
        <source>Calcium, phosphate and parathyroid hormone</source>
        <extracomment>ICD-10 E20 E21</extracomment>
        <translation>Calcio, fosfato y paratirina (PTH)</translation>
    </message>
    <message>
        <source>Sodium, prolactin, TSH with free T4, morning cortisol</source>
        <extracomment>ICD-10 E22 E23</extracomment>
        <translation>Sodio, prolactina, TSH con T4 libre, cortisol matutino</translation>
    </message>
    <message>
        <source>Review steroid use; blood pressure, electrolytes, cortisol testing</source>
        <extracomment>ICD-10 E24 E27</extracomment>
        <translation>Revisar el uso de corticoides; presión arterial, iones, pruebas de cortisol</translation>
    </message>
    <message>
        <source>Blood pressure, potassium, creatinine; aldosterone-renin ratio</source>
        <extracomment>ICD-10 E26 I15</extracomment>
        <translation>Presión arterial, potasio, creatinina; cociente aldosterona/renina</translation>
    </message>
    <message>
        <source>Menstrual history; FSH, LH and testosterone</source>
        <extracomment>ICD-10 E28</extracomment>
        <translation>Anamnesis menstrual; FSH, LH y testosterona</translation>
    </message>
    <message>
        <source>Ask about symptoms; morning testosterone</source>
        <extracomment>ICD-10 E29</extracomment>
        <translation>Preguntar por síntomas; testosterona matutina</translation>
    </message>
    <message>
        <source>Ask about hormonal symptoms; test only as they suggest</source>
        <extracomment>ICD-10 E34</extracomment>
        <translation>Preguntar por síntomas hormonales; pruebas solo según estos</translation>
    </message>
    <message>
        <source>Weight trend, BMI and a nutrition screen</source>
        <extracomment>ICD-10 E43 E44 E46 E63</extracomment>
        <translation>Evolución del peso, IMC y cribado nutricional</translation>
    </message>
    <message>
        <source>Risk factors for deficiency; 25-hydroxyvitamin D and calcium if present</source>
        <extracomment>ICD-10 E55</extracomment>
        <translation>Factores de riesgo de déficit; 25-hidroxivitamina D y calcio si los hay</translation>
    </message>
    <message>
        <source>BMI and waist circumference</source>
        <extracomment>ICD-10 E65 E66</extracomment>
        <translation>IMC y perímetro de cintura</translation>
    </message>
    <message>
        <source>Lipid profile</source>
        <extracomment>ICD-10 E78</extracomment>
        <translation>Perfil lipídico</translation>
    </message>
    <message>
        <source>Calcium, phosphate, magnesium; ferritin and transferrin saturation</source>
        <extracomment>ICD-10 E83</extracomment>
        <translation>Calcio, fosfato, magnesio; ferritina y saturación de transferrina</translation>
    </message>
    <message>
        <source>Electrolytes and creatinine; review diuretics</source>
        <extracomment>ICD-10 E86 E87</extracomment>
        <translation>Iones y creatinina; revisar los diuréticos</translation>
    </message>
    <message>
        <source>Waist, blood pressure, lipids, HbA1c and albumin</source>
        <extracomment>ICD-10 E88</extracomment>
        <translation>Cintura, presión arterial, lípidos, HbA1c y albúmina</translation>
    </message>
    <message>
        <source>Brief cognitive test and a relative&apos;s account; TSH, vitamin B12</source>
        <extracomment>ICD-10 F01 F02 F03 G30 G31</extracomment>
        <translation>Test cognitivo breve e información de un familiar; TSH, vitamina B12</translation>
    </message>
    <message>
        <source>Attention and cognition screen; review medication</source>
        <extracomment>ICD-10 F05 F06 F07 F09</extracomment>
        <translation>Cribado de atención y cognición; revisar la medicación</translation>
    </message>
    <message>
        <source>AUDIT-C questionnaire</source>
        <extracomment>ICD-10 F10</extracomment>
        <translation>Cuestionario AUDIT-C</translation>
    </message>
    <message>
        <source>Ask about drug use, prescribed drugs included</source>
        <extracomment>ICD-10 F11 F12 F13 F14 F15 F16 F19</extracomment>
        <translation>Preguntar por consumo de drogas, incluidos fármacos prescritos</translation>
    </message>
    <message>
        <source>Ask about tobacco and nicotine use</source>
        <extracomment>ICD-10 F17</extracomment>
        <translation>Preguntar por consumo de tabaco y nicotina</translation>
    </message>
    <message>
        <source>Mental state examination and a relative&apos;s account</source>
        <extracomment>ICD-10 F20 F22 F23 F25 F29</extracomment>
        <translation>Exploración psicopatológica e información de un familiar</translation>
    </message>
    <message>
        <source>Ask about periods of raised mood and little sleep</source>
        <extracomment>ICD-10 F30 F31</extracomment>
        <translation>Preguntar por periodos de ánimo elevado y poco sueño</translation>
    </message>
    <message>
        <source>PHQ-2, then PHQ-9; ask about suicidal thoughts</source>
        <extracomment>ICD-10 F32 F33 F34 F39</extracomment>
        <translation>PHQ-2 y después PHQ-9; preguntar por ideas de suicidio</translation>
    </message>
    <message>
        <source>GAD-2, then GAD-7</source>
        <extracomment>ICD-10 F40 F41</extracomment>
        <translation>GAD-2 y después GAD-7</translation>
    </message>
    <message>
        <source>Ask about obsessions and compulsions</source>
        <extracomment>ICD-10 F42</extracomment>
        <translation>Preguntar por obsesiones y compulsiones</translation>
    </message>
    <message>
        <source>Ask about stressful events; trauma screen such as PC-PTSD-5</source>
        <extracomment>ICD-10 F43</extracomment>
        <translation>Preguntar por sucesos estresantes; cribado de trauma, como PC-PTSD-5</translation>
    </message>
    <message>
        <source>Psychosocial history; screen for depression and anxiety</source>
        <extracomment>ICD-10 F44 F45 F48 F60 F63 F99</extracomment>
        <translation>Anamnesis psicosocial; cribado de depresión y ansiedad</translation>
    </message>
    <message>
        <source>Weight trend and SCOFF questionnaire</source>
        <extracomment>ICD-10 F50</extracomment>
        <translation>Evolución del peso y cuestionario SCOFF</translation>
    </message>
    <message>
        <source>Sleep history; STOP-Bang questionnaire for sleep apnoea</source>
        <extracomment>ICD-10 F51 G47</extracomment>
        <translation>Anamnesis del sueño; cuestionario STOP-Bang para la apnea</translation>
    </message>
    <message>
        <source>Developmental history, with an account from family or school</source>
        <extracomment>ICD-10 F71 F72 F73 F81 F84</extracomment>
        <translation>Historia del desarrollo, con información de la familia o la escuela</translation>
    </message>
    <message>
        <source>Behaviour history from two settings; a rating scale</source>
        <extracomment>ICD-10 F90 F91</extracomment>
        <translation>Historia de conducta en dos entornos; una escala de valoración</translation>
    </message>
    <message>
        <source>Examine gait, tone, speed and tremor; review medication</source>
        <extracomment>ICD-10 G20 G21 G23 G24</extracomment>
        <translation>Explorar marcha, tono, rapidez y temblor; revisar la medicación</translation>
    </message>
    <message>
        <source>Ask about tremor and restless legs; ferritin, TSH</source>
        <extracomment>ICD-10 G25</extracomment>
        <translation>Preguntar por temblor y piernas inquietas; ferritina, TSH</translation>
    </message>
    <message>
        <source>Neurological history and examination</source>
        <extracomment>ICD-10 G35 G37 G70 G71 G72 G81 G82 G83 G95</extracomment>
        <translation>Anamnesis y exploración neurológicas</translation>
    </message>
    <message>
        <source>Ask about blackouts and seizures, with a witness account; ECG</source>
        <extracomment>ICD-10 G40</extracomment>
        <translation>Preguntar por pérdidas de conciencia y crisis, con relato de un testigo; ECG</translation>
    </message>
    <message>
        <source>Headache history and diary; check for red flags</source>
        <extracomment>ICD-10 G43 G44</extracomment>
        <translation>Anamnesis y diario de cefaleas; buscar signos de alarma</translation>
    </message>
    <message>
        <source>Examine sensation and strength in the affected limb</source>
        <extracomment>ICD-10 G54 G56 G57 G58</extracomment>
        <translation>Explorar sensibilidad y fuerza en el miembro afectado</translation>
    </message>
    <message>
        <source>Foot sensation and reflexes; HbA1c, vitamin B12, TSH</source>
        <extracomment>ICD-10 G60 G61 G62 G63</extracomment>
        <translation>Sensibilidad de los pies y reflejos; HbA1c, vitamina B12, TSH</translation>
    </message>
    <message>
        <source>Pain history and its effect on daily life; review analgesics</source>
        <extracomment>ICD-10 G89</extracomment>
        <translation>Anamnesis del dolor y su efecto en la vida diaria; revisar los analgésicos</translation>
    </message>
    <message>
        <source>Lying and standing blood pressure; review medication</source>
        <extracomment>ICD-10 G90 I95</extracomment>
        <translation>Presión arterial en decúbito y de pie; revisar la medicación</translation>
    </message>
    <message>
        <source>Visual acuity and red reflex</source>
        <extracomment>ICD-10 H25 H26</extracomment>
        <translation>Agudeza visual y reflejo rojo</translation>
    </message>
    <message>
        <source>Ask about flashes and floaters; same-day eye examination if new</source>
        <extracomment>ICD-10 H33 H43</extracomment>
        <translation>Preguntar por destellos y moscas volantes; examen ocular el mismo día si son nuevos</translation>
    </message>
    <message>
        <source>Visual acuity and retinal examination</source>
        <extracomment>ICD-10 H34 H35 H36</extracomment>
        <translation>Agudeza visual y fondo de ojo</translation>
    </message>
    <message>
        <source>Eye pressure, optic disc and visual field test</source>
        <extracomment>ICD-10 H40</extracomment>
        <translation>Presión intraocular, papila y campimetría</translation>
    </message>
    <message>
        <source>Visual acuity and an eye examination</source>
        <extracomment>ICD-10 H44 H47 H53 H54</extracomment>
        <translation>Agudeza visual y exploración ocular</translation>
    </message>
    <message>
        <source>Dizziness history; Dix-Hallpike test</source>
        <extracomment>ICD-10 H81 H83</extracomment>
        <translation>Anamnesis del mareo; maniobra de Dix-Hallpike</translation>
    </message>
    <message>
        <source>Otoscopy and a hearing test</source>
        <extracomment>ICD-10 H90 H91 H93</extracomment>
        <translation>Otoscopia y prueba de audición</translation>
    </message>
    <message>
        <source>Listen for a murmur; echocardiogram if heard</source>
        <extracomment>ICD-10 I05 I07 I08 I09 I34 I35 I36 I37 I38</extracomment>
        <translation>Auscultar en busca de soplo; ecocardiograma si se oye</translation>
    </message>
    <message>
        <source>Blood pressure, confirmed at home or over 24 hours</source>
        <extracomment>ICD-10 I10</extracomment>
        <translation>Presión arterial, confirmada en domicilio o con MAPA de 24 horas</translation>
    </message>
    <message>
        <source>Blood pressure and ECG; echocardiogram if abnormal</source>
        <extracomment>ICD-10 I11 I51</extracomment>
        <translation>Presión arterial y ECG; ecocardiograma si hay alteraciones</translation>
    </message>
    <message>
        <source>Blood pressure, eGFR and urine albumin-creatinine ratio</source>
        <extracomment>ICD-10 I12 I13</extracomment>
        <translation>Presión arterial, FGe y cociente albúmina/creatinina en orina</translation>
    </message>
    <message>
        <source>Ask about chest pain on exertion; ECG, lipids, blood pressure</source>
        <extracomment>ICD-10 I20 I21 I24 I25</extracomment>
        <translation>Preguntar por dolor torácico de esfuerzo; ECG, lípidos, presión arterial</translation>
    </message>
    <message>
        <source>Ask about breathlessness; oxygen saturation, ECG, echocardiogram</source>
        <extracomment>ICD-10 I27</extracomment>
        <translation>Preguntar por disnea; saturación de oxígeno, ECG, ecocardiograma</translation>
    </message>
    <message>
        <source>Ask about breathlessness and oedema; NT-proBNP and ECG</source>
        <extracomment>ICD-10 I42 I43 I50</extracomment>
        <translation>Preguntar por disnea y edemas; NT-proBNP y ECG</translation>
    </message>
    <message>
        <source>Ask about palpitations and fainting; 12-lead ECG</source>
        <extracomment>ICD-10 I44 I45 I47 I49</extracomment>
        <translation>Preguntar por palpitaciones y síncopes; ECG de 12 derivaciones</translation>
    </message>
    <message>
        <source>Feel the pulse; 12-lead ECG if irregular</source>
        <extracomment>ICD-10 I48</extracomment>
        <translation>Tomar el pulso; ECG de 12 derivaciones si es irregular</translation>
    </message>
    <message>
        <source>Ask about brief neurological symptoms; blood pressure, lipids</source>
        <extracomment>ICD-10 I65 I66 I67</extracomment>
        <translation>Preguntar por síntomas neurológicos breves; presión arterial, lípidos</translation>
    </message>
    <message>
        <source>Ask about claudication; foot pulses and ankle-brachial index</source>
        <extracomment>ICD-10 I70 I73 I74 I77 I79</extracomment>
        <translation>Preguntar por claudicación; pulsos distales e índice tobillo-brazo</translation>
    </message>
    <message>
        <source>Palpate the abdomen; eligibility for aortic ultrasound</source>
        <extracomment>ICD-10 I71 I72</extracomment>
        <translation>Palpar el abdomen; criterios de ecografía aórtica</translation>
    </message>
    <message>
        <source>Ask about past clots and leg swelling; Wells score if present</source>
        <extracomment>ICD-10 I82</extracomment>
        <translation>Preguntar por trombosis previas e hinchazón de piernas; escala de Wells si las hay</translation>
    </message>
    <message>
        <source>Examine the legs for oedema, varices and skin change</source>
        <extracomment>ICD-10 I83 I87 I89</extracomment>
        <translation>Explorar edemas, varices y cambios cutáneos en las piernas</translation>
    </message>
    <message>
        <source>Alcohol history; liver enzymes, platelets, albumin, INR; ultrasound</source>
        <extracomment>ICD-10 I85 K70 K72 K74</extracomment>
        <translation>Consumo de alcohol; enzimas hepáticas, plaquetas, albúmina, INR; ecografía</translation>
    </message>
    <message>
        <source>Ask about nasal symptoms and triggers; examine the nose</source>
        <extracomment>ICD-10 J30 J31 J32 J33</extracomment>
        <translation>Preguntar por síntomas nasales y desencadenantes; explorar la nariz</translation>
    </message>
    <message>
        <source>Ask about sore throats and snoring; examine the tonsils</source>
        <extracomment>ICD-10 J35</extracomment>
        <translation>Preguntar por dolor de garganta y ronquido; explorar las amígdalas</translation>
    </message>
    <message>
        <source>Smoking history; spirometry after a bronchodilator</source>
        <extracomment>ICD-10 J41 J42 J43 J44</extracomment>
        <translation>Historia de tabaquismo; espirometría posbroncodilatador</translation>
    </message>
    <message>
        <source>Ask about wheeze and night cough; spirometry with reversibility, or FeNO</source>
        <extracomment>ICD-10 J45</extracomment>
        <translation>Preguntar por sibilancias y tos nocturna; espirometría con prueba broncodilatadora, o FeNO</translation>
    </message>
    <message>
        <source>Oxygen saturation, respiratory rate and spirometry</source>
        <extracomment>ICD-10 J96 J98</extracomment>
        <translation>Saturación de oxígeno, frecuencia respiratoria y espirometría</translation>
    </message>
    <message>
        <source>Ask about heartburn, dysphagia and weight loss</source>
        <extracomment>ICD-10 K20 K21 K22 K44</extracomment>
        <translation>Preguntar por pirosis, disfagia y pérdida de peso</translation>
    </message>
    <message>
        <source>Review NSAID use; Helicobacter pylori test, blood count</source>
        <extracomment>ICD-10 K25 K26 K27 K28 K29 K30 K31</extracomment>
        <translation>Revisar el uso de AINE; prueba de Helicobacter pylori, hemograma</translation>
    </message>
    <message>
        <source>Bowel history; faecal calprotectin, CRP, blood count</source>
        <extracomment>ICD-10 K50 K51 K52</extracomment>
        <translation>Hábito intestinal; calprotectina fecal, proteína C reactiva, hemograma</translation>
    </message>
    <message>
        <source>Bowel and pain history; abdominal examination, blood count</source>
        <extracomment>ICD-10 K55 K57</extracomment>
        <translation>Hábito intestinal y dolor; exploración abdominal, hemograma</translation>
    </message>
    <message>
        <source>Bowel history; blood count, CRP, coeliac serology</source>
        <extracomment>ICD-10 K58</extracomment>
        <translation>Hábito intestinal; hemograma, proteína C reactiva, serología celíaca</translation>
    </message>
    <message>
        <source>Bowel and medication history</source>
        <extracomment>ICD-10 K59</extracomment>
        <translation>Hábito intestinal y medicación</translation>
    </message>
    <message>
        <source>Liver enzymes and FIB-4 score; ultrasound if abnormal</source>
        <extracomment>ICD-10 K71 K73 K75 K76</extracomment>
        <translation>Enzimas hepáticas e índice FIB-4; ecografía si están alterados</translation>
    </message>
    <message>
        <source>Ask about biliary pain; liver enzymes and ultrasound</source>
        <extracomment>ICD-10 K80 K81 K82 K83</extracomment>
        <translation>Preguntar por dolor biliar; enzimas hepáticas y ecografía</translation>
    </message>
    <message>
        <source>Alcohol and pain history; faecal elastase, HbA1c</source>
        <extracomment>ICD-10 K86</extracomment>
        <translation>Consumo de alcohol y dolor; elastasa fecal, HbA1c</translation>
    </message>
    <message>
        <source>Coeliac serology, blood count and ferritin</source>
        <extracomment>ICD-10 K90</extracomment>
        <translation>Serología celíaca, hemograma y ferritina</translation>
    </message>
    <message>
        <source>Skin examination</source>
        <extracomment>ICD-10 L20 L21 L28 L71 L93 L94 L98</extracomment>
        <translation>Exploración de la piel</translation>
    </message>
    <message>
        <source>Examine skin, scalp and nails; ask about joint pain</source>
        <extracomment>ICD-10 L40</extracomment>
        <translation>Explorar piel, cuero cabelludo y uñas; preguntar por dolor articular</translation>
    </message>
    <message>
        <source>Inspect feet, legs and pressure areas; foot pulses</source>
        <extracomment>ICD-10 L89 L97</extracomment>
        <translation>Inspeccionar pies, piernas y zonas de presión; pulsos distales</translation>
    </message>
    <message>
        <source>Examine for swollen joints; CRP, rheumatoid factor, anti-CCP</source>
        <extracomment>ICD-10 M05 M06 M08</extracomment>
        <translation>Buscar articulaciones inflamadas; proteína C reactiva, factor reumatoide, anti-CCP</translation>
    </message>
    <message>
        <source>Ask about attacks of joint pain; serum urate</source>
        <extracomment>ICD-10 M10 M11 M1A</extracomment>
        <translation>Preguntar por crisis de dolor articular; uricemia</translation>
    </message>
    <message>
        <source>Ask about joint pain and stiffness; examine the joints</source>
        <extracomment>ICD-10 M12 M13 M14 M15 M16 M17 M18 M19</extracomment>
        <translation>Preguntar por dolor y rigidez articular; explorar las articulaciones</translation>
    </message>
    <message>
        <source>Review symptoms; ESR or CRP, blood count, urinalysis; ANA if suggested</source>
        <extracomment>ICD-10 M31 M32 M33 M34 M35</extracomment>
        <translation>Revisar síntomas; VSG o proteína C reactiva, hemograma, orina; ANA si hay sospecha</translation>
    </message>
    <message>
        <source>Examine the spine, standing and bending forward</source>
        <extracomment>ICD-10 M40 M41</extracomment>
        <translation>Explorar la columna de pie y en flexión anterior</translation>
    </message>
    <message>
        <source>Ask about neck and back pain and red flags; neurological examination</source>
        <extracomment>ICD-10 M43 M47 M48 M50 M51 M53 M54</extracomment>
        <translation>Preguntar por dolor cervical y de espalda y signos de alarma; exploración neurológica</translation>
    </message>
    <message>
        <source>Ask about morning back stiffness; CRP</source>
        <extracomment>ICD-10 M45 M46</extracomment>
        <translation>Preguntar por rigidez matutina de espalda; proteína C reactiva</translation>
    </message>
    <message>
        <source>Fracture risk score; bone density scan if raised</source>
        <extracomment>ICD-10 M80 M81 M85</extracomment>
        <translation>Escala de riesgo de fractura; densitometría si es alto</translation>
    </message>
    <message>
        <source>Examine wounds over bone; CRP and X-ray</source>
        <extracomment>ICD-10 M86</extracomment>
        <translation>Explorar heridas sobre hueso; proteína C reactiva y radiografía</translation>
    </message>
    <message>
        <source>Alkaline phosphatase</source>
        <extracomment>ICD-10 M88</extracomment>
        <translation>Fosfatasa alcalina</translation>
    </message>
    <message>
        <source>Urinalysis, urine albumin-creatinine ratio, eGFR, blood pressure</source>
        <extracomment>ICD-10 N03 N04 N05 N08</extracomment>
        <translation>Análisis de orina, cociente albúmina/creatinina, FGe, presión arterial</translation>
    </message>
    <message>
        <source>Urinalysis and eGFR; kidney ultrasound if abnormal</source>
        <extracomment>ICD-10 N13 N15 N20 N28</extracomment>
        <translation>Análisis de orina y FGe; ecografía renal si están alterados</translation>
    </message>
    <message>
        <source>eGFR and urine albumin-creatinine ratio</source>
        <extracomment>ICD-10 N18 N19</extracomment>
        <translation>FGe y cociente albúmina/creatinina en orina</translation>
    </message>
    <message>
        <source>eGFR, calcium, phosphate and parathyroid hormone</source>
        <extracomment>ICD-10 N25</extracomment>
        <translation>FGe, calcio, fosfato y paratirina (PTH)</translation>
    </message>
    <message>
        <source>Ask about urinary symptoms and leakage; urinalysis</source>
        <extracomment>ICD-10 N30 N31 N32 N35 N39</extracomment>
        <translation>Preguntar por síntomas urinarios y pérdidas; análisis de orina</translation>
    </message>
    <message>
        <source>Urinary symptom score; urinalysis and prostate examination</source>
        <extracomment>ICD-10 N40 N41 N42</extracomment>
        <translation>Escala de síntomas urinarios; análisis de orina y exploración prostática</translation>
    </message>
    <message>
        <source>Ask about erections; blood pressure, HbA1c, lipids</source>
        <extracomment>ICD-10 N52</extracomment>
        <translation>Preguntar por las erecciones; presión arterial, HbA1c, lípidos</translation>
    </message>
    <message>
        <source>Ask about breast symptoms; examine if present</source>
        <extracomment>ICD-10 N60</extracomment>
        <translation>Preguntar por síntomas mamarios; explorar si los hay</translation>
    </message>
    <message>
        <source>Ask about pelvic pressure and leakage; pelvic examination</source>
        <extracomment>ICD-10 N81</extracomment>
        <translation>Preguntar por presión pélvica y pérdidas; exploración pélvica</translation>
    </message>
    <message>
        <source>Ask about menopausal symptoms and any bleeding</source>
        <extracomment>ICD-10 N95</extracomment>
        <translation>Preguntar por síntomas de la menopausia y cualquier sangrado</translation>
    </message>
    <message>
        <source>Cycle and fertility history</source>
        <extracomment>ICD-10 N97</extracomment>
        <translation>Anamnesis del ciclo y de fertilidad</translation>
    </message>
</context>
<context>
    <name>ModelFacts</name>
    <message>
        <source>The probability of a first diagnosis of heart failure, arrhythmia, valve or peripheral vascular disease within a year. It does not cover heart attack or stroke.</source>
        <translation>La probabilidad de un primer diagnóstico de insuficiencia cardíaca, arritmia, valvulopatía o vasculopatía periférica en un año. No cubre el infarto ni el ictus.</translation>
    </message>
    <message>
        <source>To help a clinician choose whom to assess further. It gives no diagnosis, order or treatment.</source>
        <translation>Ayudar al médico a elegir a quién estudiar más. No ofrece diagnósticos, órdenes ni tratamientos.</translation>
    </message>
    <message>
        <source>Medical Expenditure Panel Survey (MEPS) 2002-2023, Agency for Healthcare Research and Quality: people of all ages who live at home in the United States, most followed for two calendar years.</source>
        <translation>Medical Expenditure Panel Survey (MEPS) 2002-2023, Agency for Healthcare Research and Quality: personas de todas las edades que viven en su domicilio en Estados Unidos, la mayoría seguidas dos años naturales.</translation>
    </message>
    <message>
        <source>A first entry of I05-I09, I11, I13, I26-I28, I34-I39, I42-I45, I47-I50, I70, I71, I73, I77 or K55, or the ICD-9 codes for them, in the next year.</source>
        <translation>Una primera entrada de I05-I09, I11, I13, I26-I28, I34-I39, I42-I45, I47-I50, I70, I71, I73, I77 o K55, o de sus códigos CIE-9, en el año siguiente.</translation>
    </message>
    <message>
        <source>Age, sex, the diagnoses of the last twelve months with their visits and care settings, and chronic diseases and past strokes from any time. No race, measurement, test result or treatment.</source>
        <translation>Edad, sexo, los diagnósticos de los últimos doce meses con sus visitas y ámbitos asistenciales, y las enfermedades crónicas e ictus previos de cualquier fecha. No usa raza, mediciones, resultados de pruebas ni tratamientos.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a GCN on the weighted patient network.</source>
        <translation>Una base aditiva de edad, sexo, uso de servicios y factores de riesgo establecidos, que solo pueden elevar el riesgo, con un residuo acotado de los demás diagnósticos. Aprende de redes CLDD entrenadas con este desenlace y muchos afines. La red de grafos del residuo es una GCN sobre la red ponderada de pacientes.</translation>
    </message>
    <message>
        <source>Not done. It has not been tested on a clinic&apos;s records or in a trial.</source>
        <translation>No realizada. No se ha probado con las historias de un centro ni en un ensayo.</translation>
    </message>
    <message>
        <source>Intercept and slope were refitted on out-of-fold predictions; the figures are from before that refit. The 95% interval shows how uncertain the fitted effects are. It does not cover differences between this cohort and yours.</source>
        <translation>La ordenada en el origen y la pendiente se reajustaron con predicciones fuera de partición; las cifras son anteriores a ese reajuste. El intervalo del 95&#xa0;% muestra la incertidumbre de los efectos ajustados. No cubre las diferencias entre esta cohorte y la suya.</translation>
    </message>
    <message>
        <source>It knows only what was coded. A disease that was not recorded counts as absent.</source>
        <translation>Solo conoce lo codificado. Una enfermedad no registrada cuenta como ausente.</translation>
    </message>
    <message>
        <source>Drivers are associations in the cohort, not causes. Treating one need not change the risk by that much.</source>
        <translation>Los factores son asociaciones en la cohorte, no causas. Tratar uno no tiene por qué cambiar el riesgo en esa medida.</translation>
    </message>
    <message>
        <source>The cohort&apos;s conditions were reported by households, about four a year, as three-character codes (ICD-9 until 2015). Clinic records are longer and more exact.</source>
        <translation>Las afecciones de la cohorte las declararon los hogares, unas cuatro al año, como códigos de tres caracteres (CIE-9 hasta 2015). Las historias clínicas son más largas y exactas.</translation>
    </message>
    <message>
        <source>A hospital stay in the cohort lists only its reasons. A discharge list also holds background conditions, which then count as having needed hospital care and can raise a risk too far.</source>
        <translation>En la cohorte, un ingreso solo recoge sus motivos. Un informe de alta incluye también enfermedades de base, que entonces cuentan como si hubieran requerido ingreso y pueden elevar demasiado un riesgo.</translation>
    </message>
    <message>
        <source>Smoking, kidney disease and obesity are recorded too rarely, and rare codes are masked. I64, I67 and I69 never occur, and borrow from related codes.</source>
        <translation>El tabaquismo, la enfermedad renal y la obesidad están infrarregistrados, y los códigos raros están enmascarados. I64, I67 e I69 no aparecen nunca y se apoyan en códigos afines.</translation>
    </message>
    <message>
        <source>Stroke and TIA cannot be told apart in the cohort, and a stroke that killed quickly may be missing.</source>
        <translation>En la cohorte no se distinguen el ictus y el AIT, y puede faltar un ictus rápidamente mortal.</translation>
    </message>
    <message>
        <source>A &quot;new&quot; diagnosis may be an old disease that was not reported the year before, and coding changed from year to year.</source>
        <translation>Un diagnóstico «nuevo» puede ser una enfermedad antigua no declarada el año anterior, y la codificación cambió de un año a otro.</translation>
    </message>
    <message>
        <source>The cohort has no one in a nursing home, records no age above 85, and was not weighted to the population.</source>
        <translation>La cohorte no incluye a personas en residencias, no registra edades superiores a 85 años y no se ponderó a la población.</translation>
    </message>
    <message>
        <source>%1-fold cross-validation by patient, on %2 cases with %3 events.</source>
        <translation>Validación cruzada por paciente en %1 particiones, con %2 casos y %3 eventos.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>AUC at the same age and sex</source>
        <translation>AUC a igual edad y sexo</translation>
    </message>
    <message>
        <source>Observed / expected</source>
        <translation>Observado / esperado</translation>
    </message>
    <message>
        <source>Calibration slope</source>
        <translation>Pendiente de calibración</translation>
    </message>
    <message>
        <source>Women</source>
        <translation>Mujeres</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hombres</translation>
    </message>
    <message>
        <source>18 to 54</source>
        <translation>18 a 54</translation>
    </message>
    <message>
        <source>55 to 74</source>
        <translation>55 a 74</translation>
    </message>
    <message>
        <source>75 and over</source>
        <translation>75 o más</translation>
    </message>
    <message>
        <source>AUC with a GAT on the weighted patient network instead</source>
        <translation>AUC usando en su lugar una GAT sobre la red ponderada de pacientes</translation>
    </message>
    <message>
        <source>A ranking of the diseases that patients like this usually also have, and that are not coded.</source>
        <translation>Una lista ordenada de las enfermedades que también suelen tener pacientes como este y que no están codificadas.</translation>
    </message>
    <message>
        <source>To suggest diseases worth checking for. It gives no diagnosis, order or treatment.</source>
        <translation>Sugerir enfermedades que conviene valorar. No ofrece diagnósticos, órdenes ni tratamientos.</translation>
    </message>
    <message>
        <source>National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention: adult hospital stays with up to 15 ICD-9-CM codes each.</source>
        <translation>National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention: ingresos de adultos con hasta 15 códigos CIE-9-MC cada uno.</translation>
    </message>
    <message>
        <source>Diseases that were hidden at random from a record.</source>
        <translation>Enfermedades ocultadas al azar en una historia.</translation>
    </message>
    <message>
        <source>Age, sex, the diagnoses of the last twelve months, and chronic diseases from any time. No race.</source>
        <translation>Edad, sexo, los diagnósticos de los últimos doce meses y las enfermedades crónicas de cualquier fecha. No usa la raza.</translation>
    </message>
    <message>
        <source>CLDD: two layers of one hop on the patient-disease graph. The disease side is frozen after training, so that it can score a new patient and holds no training patient.</source>
        <translation>CLDD: dos capas de un salto sobre el grafo de pacientes y enfermedades. El lado de las enfermedades se congela tras el entrenamiento, de modo que puede evaluar a un paciente nuevo y no contiene a ninguno del entrenamiento.</translation>
    </message>
    <message>
        <source>Trained on this cohort alone, it ranked the diseases of people living at home worse than their age and sex did.</source>
        <translation>Entrenado solo con esta cohorte, ordenó las enfermedades de personas que viven en su domicilio peor que su edad y su sexo.</translation>
    </message>
    <message>
        <source>CLDD: three layers of three hops on the patient-disease graph. The disease side is frozen after training, so that it can score a new patient and holds no training patient.</source>
        <translation>CLDD: tres capas de tres saltos sobre el grafo de pacientes y enfermedades. El lado de las enfermedades se congela tras el entrenamiento, de modo que puede evaluar a un paciente nuevo y no contiene a ninguno del entrenamiento.</translation>
    </message>
    <message>
        <source>Not calibrated, so it gives ranks and no probabilities.</source>
        <translation>No está calibrado, por lo que da un orden y no probabilidades.</translation>
    </message>
    <message>
        <source>A low rank does not rule a disease out.</source>
        <translation>Un puesto bajo no descarta una enfermedad.</translation>
    </message>
    <message>
        <source>The cohort is of hospital patients, who are sicker than a practice&apos;s, and acute illnesses rank high in it.</source>
        <translation>La cohorte es de pacientes hospitalizados, más enfermos que los de una consulta, y en ella las enfermedades agudas ocupan puestos altos.</translation>
    </message>
    <message>
        <source>Its codes were translated from ICD-9, so distinctions that exist only in ICD-10 were not learned.</source>
        <translation>Sus códigos se convirtieron desde la CIE-9, por lo que no se aprendieron las distinciones exclusivas de la CIE-10.</translation>
    </message>
    <message>
        <source>Trained on %1 records, and measured on %2 others with about a fifth of their diseases hidden.</source>
        <translation>Entrenado con %1 historias y medido en otras %2, con cerca de una quinta parte de sus enfermedades ocultas.</translation>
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
        <translation>Para cada enfermedad crónica, la probabilidad de que se diagnostique por primera vez en un año.</translation>
    </message>
    <message>
        <source>An ICD-10 category that the patient lacked and that is coded in the next year.</source>
        <translation>Una categoría de la CIE-10 que el paciente no tenía y que se codifica en el año siguiente.</translation>
    </message>
    <message>
        <source>One slope, and an intercept for each disease, were refitted on out-of-fold predictions in the cohort&apos;s latest ICD revision; the figures are from before that refit.</source>
        <translation>Se reajustaron una pendiente y una ordenada en el origen por enfermedad con predicciones fuera de partición, en la última revisión de la CIE de la cohorte; las cifras son anteriores a ese reajuste.</translation>
    </message>
    <message>
        <source>Trained on %1 patient-years. Measured by %2-fold cross-validation by patient, on the %3 in the latest ICD revision and %4 diseases.</source>
        <translation>Entrenado con %1 años-paciente. Medido con validación cruzada por paciente en %2 particiones, sobre los %3 de la última revisión de la CIE y %4 enfermedades.</translation>
    </message>
    <message>
        <source>Under 18</source>
        <translation>Menos de 18 años</translation>
    </message>
    <message>
        <source>Mean AUC</source>
        <translation>AUC media</translation>
    </message>
    <message>
        <source>Mean AUC at the same age and sex</source>
        <translation>AUC media a igual edad y sexo</translation>
    </message>
    <message>
        <source>The probability of a first diagnosis of chronic lung disease, asthma included, within a year.</source>
        <translation>La probabilidad de un primer diagnóstico de enfermedad pulmonar crónica, incluida el asma, en un año.</translation>
    </message>
    <message>
        <source>A first entry of J41-J47 or J60-J67 (ICD-9 491-496, 500-505) in the next year.</source>
        <translation>Una primera entrada de J41-J47 o J60-J67 (CIE-9 491-496, 500-505) en el año siguiente.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a GAT on the weighted patient network.</source>
        <translation>Una base aditiva de edad, sexo, uso de servicios y factores de riesgo establecidos, que solo pueden elevar el riesgo, con un residuo acotado de los demás diagnósticos. Aprende de redes CLDD entrenadas con este desenlace y muchos afines. La red de grafos del residuo es una GAT sobre la red ponderada de pacientes.</translation>
    </message>
    <message>
        <source>AUC with a GCN on the weighted patient network instead</source>
        <translation>AUC usando en su lugar una GCN sobre la red ponderada de pacientes</translation>
    </message>
    <message>
        <source>If a stroke happened, the probability of dying in hospital.</source>
        <translation>La probabilidad de morir en el hospital si ocurriera un ictus.</translation>
    </message>
    <message>
        <source>To give context to the stroke risk. It is not for decisions about a patient with a stroke.</source>
        <translation>Dar contexto al riesgo de ictus. No sirve para decidir sobre un paciente con ictus.</translation>
    </message>
    <message>
        <source>Adult hospital stays of the National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention, on which it is calibrated and measured; and of Diabetes 130-US Hospitals 1999-2008 (Clore, Cios, DeShazo and Strack; UCI Machine Learning Repository, CC BY 4.0).</source>
        <translation>Ingresos de adultos de la National Hospital Discharge Survey (NHDS) 2010, US Centers for Disease Control and Prevention, con los que se calibra y se mide; y de Diabetes 130-US Hospitals 1999-2008 (Clore, Cios, DeShazo y Strack; UCI Machine Learning Repository, CC BY 4.0).</translation>
    </message>
    <message>
        <source>Death during a hospital stay with I60, I61, I63 or I64, or the ICD-9 codes for them.</source>
        <translation>Muerte durante un ingreso con I60, I61, I63 o I64, o sus códigos CIE-9.</translation>
    </message>
    <message>
        <source>Age, sex and chronic conditions. No stroke, its aftermath or end-of-life code, and no race.</source>
        <translation>Edad, sexo y enfermedades crónicas. No usa códigos de ictus, de sus secuelas ni de final de la vida, ni la raza.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is the smaller PATCHY-SAN GCNN on the graph of chronic conditions.</source>
        <translation>Una base aditiva de edad, sexo, uso de servicios y factores de riesgo establecidos, que solo pueden elevar el riesgo, con un residuo acotado de los demás diagnósticos. Aprende de redes CLDD entrenadas con este desenlace y muchos afines. La red de grafos del residuo es la GCNN PATCHY-SAN reducida, sobre el grafo de enfermedades crónicas.</translation>
    </message>
    <message>
        <source>It does not know the type or severity of the stroke, which matter most.</source>
        <translation>Desconoce el tipo y la gravedad del ictus, que son lo más importante.</translation>
    </message>
    <message>
        <source>Mild conditions are coded less often in stays that end in death, so they can look protective here. They are not.</source>
        <translation>Las afecciones leves se codifican menos en los ingresos que acaban en muerte, por lo que aquí pueden parecer protectoras. No lo son.</translation>
    </message>
    <message>
        <source>The share of stroke patients who die in hospital varies about twofold between hospital systems. Read the figure as higher or lower than typical, not as an exact level.</source>
        <translation>La proporción de pacientes con ictus que mueren en el hospital varía cerca del doble entre sistemas hospitalarios. Lea la cifra como mayor o menor de lo habitual, no como un nivel exacto.</translation>
    </message>
    <message>
        <source>The conditions were coded during the stay, not before it, and stroke care has changed since 2010.</source>
        <translation>Las afecciones se codificaron durante el ingreso, no antes, y la atención al ictus ha cambiado desde 2010.</translation>
    </message>
    <message>
        <source>The probability of a stroke or TIA that needs emergency or hospital care within a year.</source>
        <translation>La probabilidad de un ictus o AIT que requiera atención urgente u hospitalaria en un año.</translation>
    </message>
    <message>
        <source>An emergency or inpatient entry of I60-I64 or G45 (ICD-9 430-432, 434-436) in the next year.</source>
        <translation>Una entrada de urgencias o de ingreso con I60-I64 o G45 (CIE-9 430-432, 434-436) en el año siguiente.</translation>
    </message>
    <message>
        <source>An additive base of age, sex, care use and established risk factors, which can only raise the risk, with a bounded residual from the other diagnoses. It learns from CLDD networks that were trained on this outcome and many related ones. The residual&apos;s graph network is a PATCHY-SAN GCNN on the visit graph.</source>
        <translation>Una base aditiva de edad, sexo, uso de servicios y factores de riesgo establecidos, que solo pueden elevar el riesgo, con un residuo acotado de los demás diagnósticos. Aprende de redes CLDD entrenadas con este desenlace y muchos afines. La red de grafos del residuo es una GCNN PATCHY-SAN sobre el grafo de visitas.</translation>
    </message>
    <message>
        <source>Blood pressure and treatment, anticoagulation included, are unknown to it.</source>
        <translation>Desconoce la presión arterial y el tratamiento, incluida la anticoagulación.</translation>
    </message>
    <message>
        <source>In the first 90 days after a stroke or TIA the risk is higher than its estimate.</source>
        <translation>En los primeros 90 días tras un ictus o AIT el riesgo es mayor que su estimación.</translation>
    </message>
</context>
<context>
    <name>StoreMessages</name>
    <message>
        <source>There is no workspace at this location.</source>
        <translation>No hay ningún espacio de trabajo en esta ubicación.</translation>
    </message>
    <message>
        <source>A file of this name already exists. Choose another name.</source>
        <translation>Ya existe un archivo con este nombre. Elija otro.</translation>
    </message>
    <message>
        <source>This file is not a Prodrome workspace.</source>
        <translation>Este archivo no es un espacio de trabajo de Prodrome.</translation>
    </message>
    <message>
        <source>This workspace was saved by a newer version of Prodrome. Update Prodrome to open it.</source>
        <translation>Este espacio de trabajo se guardó con una versión más reciente de Prodrome. Actualice Prodrome para abrirlo.</translation>
    </message>
    <message>
        <source>This workspace is open in another window or program. Close it there first.</source>
        <translation>Este espacio de trabajo está abierto en otra ventana o programa. Ciérrelo allí primero.</translation>
    </message>
    <message>
        <source>Part of this workspace is damaged and cannot be read. Restore a backup.</source>
        <translation>Parte de este espacio de trabajo está dañada y no se puede leer. Restaure una copia de seguridad.</translation>
    </message>
    <message>
        <source>The disk is full. Everything saved before is safe. Free some space and try again.</source>
        <translation>El disco está lleno. Todo lo guardado antes está a salvo. Libere espacio e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The file cannot be read or written. Check its folder, its permissions and the free space.</source>
        <translation>No se puede leer o escribir el archivo. Compruebe su carpeta, sus permisos y el espacio libre.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs and try again.</source>
        <translation>No hay memoria suficiente. Cierre otros programas e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The workspace is locked.</source>
        <translation>El espacio de trabajo está bloqueado.</translation>
    </message>
    <message>
        <source>This passphrase or recovery key does not open the workspace.</source>
        <translation>Esta contraseña o clave de recuperación no abre el espacio de trabajo.</translation>
    </message>
    <message>
        <source>A passphrase needs at least %1 characters.</source>
        <translation>La contraseña debe tener al menos %1 caracteres.</translation>
    </message>
    <message>
        <source>This patient is no longer in the workspace.</source>
        <translation>Este paciente ya no está en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>The result belongs to another patient and was not saved.</source>
        <translation>El resultado pertenece a otro paciente y no se ha guardado.</translation>
    </message>
    <message>
        <source>The record is inconsistent and was not saved.</source>
        <translation>La historia es incoherente y no se ha guardado.</translation>
    </message>
    <message>
        <source>This would overwrite the open workspace. Choose another name.</source>
        <translation>Esto sobrescribiría el espacio de trabajo abierto. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>Se ha cancelado la tarea.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Chart of the table beside it</source>
        <translation>Gráfico de la tabla contigua</translation>
    </message>
    <message>
        <source>This patient</source>
        <translation>Este paciente</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Stroke risk after each visit</source>
        <translation>Riesgo de ictus tras cada visita</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (incompleto)</translation>
    </message>
    <message>
        <source>Incomplete: %1 of the record&apos;s %2 entries could not be used, so risks may be higher than shown.</source>
        <translation>Incompleto: hay entradas de la historia que no se han podido usar (%1 de %2), por lo que los riesgos pueden ser mayores que los mostrados.</translation>
    </message>
    <message>
        <source>Entries read by the models: %1 of %2. They read the twelve months up to the screening date, and chronic diseases and past strokes from any time.</source>
        <translation>Entradas leídas por los modelos: %1 de %2. Leen los doce meses hasta la fecha del cribado, y las enfermedades crónicas y los ictus previos de cualquier fecha.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>No single diagnosis raises it.</source>
        <translation>Ningún diagnóstico lo eleva por sí solo.</translation>
    </message>
    <message>
        <source>Among %1 people with %2, %3 were diagnosed with it within a year (%4 the average).</source>
        <translation>Entre %1 personas con %2, %3 recibieron este diagnóstico en un año (%4 la media).</translation>
    </message>
    <message>
        <source>Among %1 hospital patients with %2, %3 also had it (%4 the average).</source>
        <translation>Entre %1 pacientes hospitalizados con %2, %3 también la tenían (%4 la media).</translation>
    </message>
    <message>
        <source>This translation is model-written, and no clinician has reviewed it. Some disease titles stay in English.</source>
        <translation>Esta traducción es de un modelo de IA y ningún médico la ha revisado. Algunos nombres de enfermedades quedan en inglés.</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Mujer</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Hombre</translation>
    </message>
    <message>
        <source>Sex unknown</source>
        <translation>Sexo desconocido</translation>
    </message>
    <message>
        <source>Problem list</source>
        <translation>Lista de problemas</translation>
    </message>
    <message>
        <source>Home visit</source>
        <translation>Visita a domicilio</translation>
    </message>
    <message>
        <source>Practice visit</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Outpatient clinic</source>
        <translation>Consultas externas</translation>
    </message>
    <message>
        <source>Emergency care</source>
        <translation>Urgencias</translation>
    </message>
    <message>
        <source>Hospital stay</source>
        <translation>Ingreso hospitalario</translation>
    </message>
    <message>
        <source>Affirmed</source>
        <translation>Confirmado</translation>
    </message>
    <message>
        <source>Only suspected</source>
        <translation>Solo sospecha</translation>
    </message>
    <message>
        <source>Refuted</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>Family history</source>
        <translation>Antecedente familiar</translation>
    </message>
    <message>
        <source>Entered in error</source>
        <translation>Registrado por error</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicado</translation>
    </message>
    <message>
        <source>Not a diagnosis</source>
        <translation>No es un diagnóstico</translation>
    </message>
    <message>
        <source>Excluded by the clinician</source>
        <translation>Excluido por el médico</translation>
    </message>
    <message>
        <source>Infection</source>
        <translation>Infección</translation>
    </message>
    <message>
        <source>Neoplasm</source>
        <translation>Neoplasia</translation>
    </message>
    <message>
        <source>Blood</source>
        <translation>Sangre</translation>
    </message>
    <message>
        <source>Endocrine</source>
        <translation>Endocrino</translation>
    </message>
    <message>
        <source>Mental health</source>
        <translation>Salud mental</translation>
    </message>
    <message>
        <source>Nervous system</source>
        <translation>Sistema nervioso</translation>
    </message>
    <message>
        <source>Eye and ear</source>
        <translation>Ojo y oído</translation>
    </message>
    <message>
        <source>Circulatory</source>
        <translation>Circulatorio</translation>
    </message>
    <message>
        <source>Respiratory</source>
        <translation>Respiratorio</translation>
    </message>
    <message>
        <source>Digestive</source>
        <translation>Digestivo</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Piel</translation>
    </message>
    <message>
        <source>Musculoskeletal</source>
        <translation>Osteomuscular</translation>
    </message>
    <message>
        <source>Genitourinary</source>
        <translation>Genitourinario</translation>
    </message>
    <message>
        <source>Pregnancy</source>
        <translation>Embarazo</translation>
    </message>
    <message>
        <source>Perinatal</source>
        <translation>Perinatal</translation>
    </message>
    <message>
        <source>Congenital</source>
        <translation>Congénito</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Síntoma</translation>
    </message>
    <message>
        <source>Injury</source>
        <translation>Lesión</translation>
    </message>
    <message>
        <source>Health status</source>
        <translation>Estado de salud</translation>
    </message>
    <message>
        <source>Will check</source>
        <translation>Lo valoraré</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>Ya conocida</translation>
    </message>
    <message>
        <source>Not relevant</source>
        <translation>No procede</translation>
    </message>
    <message>
        <source>No result: the record does not give the patient&apos;s sex.</source>
        <translation>Sin resultado: la historia no indica el sexo del paciente.</translation>
    </message>
    <message>
        <source>No result: the record gives no birth date or age.</source>
        <translation>Sin resultado: la historia no indica fecha de nacimiento ni edad.</translation>
    </message>
    <message>
        <source>No result: the patient is outside the ages that this model covers.</source>
        <translation>Sin resultado: la edad del paciente queda fuera de las que cubre este modelo.</translation>
    </message>
    <message>
        <source>No result: the patient had died by this date.</source>
        <translation>Sin resultado: el paciente ya había fallecido en esta fecha.</translation>
    </message>
    <message>
        <source>No result: the record has no usable diagnosis up to this date.</source>
        <translation>Sin resultado: la historia no tiene ningún diagnóstico utilizable hasta esta fecha.</translation>
    </message>
    <message>
        <source>No result: most entries could not be used. They need your review first.</source>
        <translation>Sin resultado: no se ha podido usar la mayoría de las entradas. Debe revisarlas primero.</translation>
    </message>
    <message>
        <source>Not estimated: already diagnosed.</source>
        <translation>No se estima: ya diagnosticada.</translation>
    </message>
    <message>
        <source>No result: the model file is missing or failed its checks.</source>
        <translation>Sin resultado: el archivo del modelo falta o no superó sus comprobaciones.</translation>
    </message>
    <message>
        <source>Stroke or TIA in the last 90 days: early risk is higher than this estimate.</source>
        <translation>Ictus o AIT en los últimos 90 días: el riesgo precoz es mayor que esta estimación.</translation>
    </message>
    <message>
        <source>The patient is older than the training data records, and was scored at its oldest age.</source>
        <translation>El paciente supera la edad máxima de los datos de entrenamiento y se ha evaluado con esa edad.</translation>
    </message>
    <message>
        <source>This record has more diagnoses than 99% of the training records, so the figures are less certain.</source>
        <translation>Esta historia tiene más diagnósticos que el 99&#xa0;% de las de entrenamiento, por lo que las cifras son más inciertas.</translation>
    </message>
    <message>
        <source>Many of these diagnoses were rare or absent in training. The models borrow from related ones.</source>
        <translation>Muchos de estos diagnósticos eran raros o no aparecían en el entrenamiento. Los modelos se apoyan en otros afines.</translation>
    </message>
    <message>
        <source>No entry is from the twelve months before the screening date, so the record may be out of date.</source>
        <translation>Ninguna entrada es de los doce meses anteriores a la fecha del cribado, por lo que la historia puede estar desactualizada.</translation>
    </message>
    <message>
        <source>Entries dated after the screening date were left out.</source>
        <translation>Se han omitido las entradas posteriores a la fecha del cribado.</translation>
    </message>
    <message>
        <source>The source holds only part of the record.</source>
        <translation>La fuente contiene solo parte de la historia.</translation>
    </message>
    <message>
        <source>The patient died after the screening date.</source>
        <translation>El paciente falleció después de la fecha del cribado.</translation>
    </message>
    <message>
        <source>Heart failure</source>
        <translation>Insuficiencia cardíaca</translation>
    </message>
    <message>
        <source>Hypertension</source>
        <translation>Hipertensión</translation>
    </message>
    <message>
        <source>Age 75 or more</source>
        <translation>75 años o más</translation>
    </message>
    <message>
        <source>Diabetes</source>
        <translation>Diabetes</translation>
    </message>
    <message>
        <source>Stroke, TIA or embolism</source>
        <translation>Ictus, AIT o embolia</translation>
    </message>
    <message>
        <source>Vascular disease</source>
        <translation>Enfermedad vascular</translation>
    </message>
    <message>
        <source>Age 65 to 74</source>
        <translation>De 65 a 74 años</translation>
    </message>
    <message>
        <source>Female sex</source>
        <translation>Sexo femenino</translation>
    </message>
    <message>
        <source>Stroke or TIA within a year</source>
        <translation>Ictus o AIT en un año</translation>
    </message>
    <message>
        <source>Death in hospital, if a stroke happened</source>
        <translation>Muerte hospitalaria, si ocurriera un ictus</translation>
    </message>
    <message>
        <source>Heart failure, arrhythmia, valve or peripheral vascular disease</source>
        <translation>Insuficiencia cardíaca, arritmia, valvulopatía o vasculopatía periférica</translation>
    </message>
    <message>
        <source>Chronic lung disease</source>
        <translation>Enfermedad pulmonar crónica</translation>
    </message>
    <message>
        <source>May be diagnosed within a year</source>
        <translation>Posibles diagnósticos en un año</translation>
    </message>
    <message>
        <source>May be present but not coded</source>
        <translation>Posibles, pero sin codificar</translation>
    </message>
    <message>
        <source>A stroke or TIA that needs emergency or hospital care.</source>
        <translation>Un ictus o AIT que requiere atención urgente u hospitalaria.</translation>
    </message>
    <message>
        <source>Counts only people who are admitted with a stroke. It is not the chance of dying within a year.</source>
        <translation>Solo cuenta a quienes ingresan por un ictus. No es la probabilidad de morir en un año.</translation>
    </message>
    <message>
        <source>First diagnosis within a year. Heart attack and stroke are not included.</source>
        <translation>Primer diagnóstico en un año. No incluye el infarto ni el ictus.</translation>
    </message>
    <message>
        <source>First diagnosis within a year.</source>
        <translation>Primer diagnóstico en un año.</translation>
    </message>
    <message>
        <source>The chance of a first diagnosis within a year, beside the typical one for this age and sex.</source>
        <translation>Probabilidad de un primer diagnóstico en un año, junto a la habitual para esta edad y sexo.</translation>
    </message>
    <message>
        <source>Diseases that hospital patients like this one often also have. A rank, not a probability.</source>
        <translation>Enfermedades que también suelen tener pacientes hospitalizados similares. Es un orden, no una probabilidad.</translation>
    </message>
    <message>
        <source>Screening support for clinicians, from coded history. It gives no diagnosis, order or treatment, and is not for acute symptoms.</source>
        <translation>Apoyo al cribado para médicos, según antecedentes codificados. No da diagnósticos, órdenes ni tratamientos, ni sirve para síntomas agudos.</translation>
    </message>
    <message>
        <source>Blood pressure and treatment are unknown to the model.</source>
        <translation>El modelo desconoce la presión arterial y el tratamiento.</translation>
    </message>
    <message>
        <source>Of 1,000 people with a record like this, the large dots have a stroke or TIA.</source>
        <translation>De 1000 personas con una historia como esta, los puntos grandes sufren un ictus o AIT.</translation>
    </message>
    <message>
        <source>A disease that is ranked low or not listed is not ruled out.</source>
        <translation>Una enfermedad en un puesto bajo o que no figura no queda descartada.</translation>
    </message>
    <message>
        <source>An effect of 2× means that the result is twice what it would be without that diagnosis or visit. It shows association, not cause.</source>
        <translation>Un efecto de 2× significa que el resultado es el doble del que habría sin ese diagnóstico o visita. Indica asociación, no causa.</translation>
    </message>
    <message>
        <source>Diagnoses are joined when they were coded at one visit; a thicker line means more such visits. Symptom, injury and status codes are not drawn.</source>
        <translation>Se unen los diagnósticos codificados en una misma visita; una línea más gruesa indica más visitas así. No se dibujan los códigos de síntomas, lesiones ni estados.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Over a year old, and not chronic</source>
        <translation>De hace más de un año y no crónico</translation>
    </message>
    <message>
        <source>After the screening date</source>
        <translation>Posterior a la fecha del cribado</translation>
    </message>
    <message>
        <source>No recognised ICD code</source>
        <translation>Sin código CIE reconocido</translation>
    </message>
    <message>
        <source>Diagnoses behind the result</source>
        <translation>Diagnósticos que explican el resultado</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Last coded</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Visits behind the result</source>
        <translation>Visitas que explican el resultado</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Coded</source>
        <translation>Codificado</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Find a disease, a code or a body system</source>
        <translation>Buscar enfermedad, código o sistema</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>&amp;Color</translation>
    </message>
    <message>
        <source>Mar&amp;k this patient&apos;s diseases</source>
        <translation>Ma&amp;rcar las de este paciente</translation>
    </message>
    <message>
        <source>&amp;Compare with the nearest</source>
        <translation>Comparar con s&amp;us vecinas</translation>
    </message>
    <message>
        <source>Disease</source>
        <translation>Enfermedad</translation>
    </message>
    <message>
        <source>This patient&apos;s codes that are not on the map: %1.</source>
        <translation>Códigos de este paciente que no están en el mapa: %1.</translation>
    </message>
    <message>
        <source>Nothing is suggested.</source>
        <translation>No hay sugerencias.</translation>
    </message>
    <message>
        <source>Choose a disease to see its nearest ones.</source>
        <translation>Elija una enfermedad para ver las más cercanas.</translation>
    </message>
    <message>
        <source>Nearest diseases</source>
        <translation>Enfermedades más cercanas</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Similitud</translation>
    </message>
    <message>
        <source>In 1,000</source>
        <translation>Por 1000</translation>
    </message>
    <message>
        <source>× typical</source>
        <translation>× habitual</translation>
    </message>
    <message>
        <source>Links through similar patients</source>
        <translation>Vínculos a través de pacientes similares</translation>
    </message>
    <message>
        <source>Suggested disease</source>
        <translation>Enfermedad sugerida</translation>
    </message>
    <message>
        <source>Shared diagnosis</source>
        <translation>Diagnóstico compartido</translation>
    </message>
    <message>
        <source>Similar patients</source>
        <translation>Pacientes similares</translation>
    </message>
    <message>
        <source>Diagnosed in a year</source>
        <translation>Diagnosticados en un año</translation>
    </message>
    <message>
        <source>Also had it</source>
        <translation>También la tenían</translation>
    </message>
    <message>
        <source>× average</source>
        <translation>× media</translation>
    </message>
    <message>
        <source>Stroke risk after it</source>
        <translation>Riesgo de ictus después</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>sin resultado</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>Diagnósticos</translation>
    </message>
    <message>
        <source>Body system</source>
        <translation>Aparato o sistema</translation>
    </message>
    <message>
        <source>Comorbidities</source>
        <translation>Comorbilidades</translation>
    </message>
    <message>
        <source>Number of diseases</source>
        <translation>N.º de enfermedades</translation>
    </message>
    <message>
        <source>Main body system</source>
        <translation>Sistema principal</translation>
    </message>
    <message>
        <source>No single one</source>
        <translation>Ninguno predomina</translation>
    </message>
    <message>
        <source>Comorbidities, each in at least %1 training patients</source>
        <translation>Comorbilidades, cada una en al menos %1 pacientes de entrenamiento</translation>
    </message>
    <message>
        <source>First coded</source>
        <translation>Primera vez</translation>
    </message>
    <message>
        <source>Times coded</source>
        <translation>N.º de veces</translation>
    </message>
    <message>
        <source>Coded together</source>
        <translation>Codificados juntos</translation>
    </message>
    <message>
        <source>Coded with</source>
        <translation>Codificado con</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No usado</translation>
    </message>
    <message>
        <source>Read by the models</source>
        <translation>Leído por los modelos</translation>
    </message>
    <message>
        <source>Not stated.</source>
        <translation>No consta.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Finalidad</translation>
    </message>
    <message>
        <source>Cautions</source>
        <translation>Precauciones</translation>
    </message>
    <message>
        <source>Training data</source>
        <translation>Datos de entrenamiento</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Datos de entrada</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>External validation</source>
        <translation>Validación externa</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibración</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Measured results</source>
        <translation>Resultados medidos</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Result (95% interval)</source>
        <translation>Resultado (intervalo del 95&#xa0;%)</translation>
    </message>
    <message>
        <source>Age and sex alone</source>
        <translation>Solo edad y sexo</translation>
    </message>
    <message>
        <source>Without the graph</source>
        <translation>Sin el grafo</translation>
    </message>
    <message>
        <source>Results by sex and age</source>
        <translation>Resultados por sexo y edad</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>dd-MMM-yyyy</source>
        <extracomment>A date format. It must spell the month (MMM).</extracomment>
        <translation>dd MMM yyyy</translation>
    </message>
    <message>
        <source>MMM-yyyy</source>
        <extracomment>A date format. It must spell the month (MMM).</extracomment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>sin fecha</translation>
    </message>
    <message>
        <source>%1 in 1,000</source>
        <translation>%1 de cada 1000</translation>
    </message>
    <message>
        <source>Unidentified patient</source>
        <translation>Paciente sin identificar</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Paciente %1</translation>
    </message>
    <message>
        <source>Birth date unknown</source>
        <translation>Fecha de nacimiento desconocida</translation>
    </message>
    <message>
        <source>No identifier</source>
        <translation>Sin identificador</translation>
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
        <translation>Nacimiento: %1 (edad: %2)</translation>
    </message>
    <message>
        <source>Born %1</source>
        <translation>Nacimiento: %1</translation>
    </message>
    <message>
        <source>Stated age %1</source>
        <translation>Edad indicada: %1</translation>
    </message>
    <message>
        <source>Last entry %1</source>
        <translation>Última entrada: %1</translation>
    </message>
    <message>
        <source>No dated entry</source>
        <translation>Ninguna entrada con fecha</translation>
    </message>
    <message>
        <source>Died %1</source>
        <translation>Fallecimiento: %1</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>Fallecido</translation>
    </message>
    <message>
        <source>CHA₂DS₂-VASc %1  ·  CHA₂DS₂-VA %2</source>
        <translation>CHA₂DS₂-VASc %1  ·  CHA₂DS₂-VA %2</translation>
    </message>
    <message>
        <source>95% interval: %1 at both ends</source>
        <translation>Intervalo del 95&#xa0;%: %1 en ambos extremos</translation>
    </message>
    <message>
        <source>95% interval: %1 to %2</source>
        <translation>Intervalo del 95&#xa0;%: de %1 a %2</translation>
    </message>
    <message>
        <source>Typical for this age and sex: %1</source>
        <translation>Habitual para esta edad y sexo: %1</translation>
    </message>
    <message>
        <source>Newly coded</source>
        <translation>Recién codificado</translation>
    </message>
    <message>
        <source>Only the %1 main links of %2 are drawn.</source>
        <translation>Solo se dibujan los %1 vínculos principales de %2.</translation>
    </message>
    <message>
        <source>Load SNOMED CT &amp;map...</source>
        <translation>Cargar &amp;mapa de SNOMED CT...</translation>
    </message>
    <message>
        <source>Load a SNOMED CT to ICD-10 map</source>
        <translation>Cargar un mapa de SNOMED CT a CIE-10</translation>
    </message>
    <message>
        <source>Reading the SNOMED CT map…</source>
        <translation>Leyendo el mapa de SNOMED CT…</translation>
    </message>
    <message>
        <source>The SNOMED CT map could not be loaded.</source>
        <translation>No se ha podido cargar el mapa de SNOMED CT.</translation>
    </message>
    <message>
        <source>The SNOMED CT map is loaded. It applies to records that you open from now on.</source>
        <translation>El mapa de SNOMED CT está cargado. Se aplica a las historias que abra a partir de ahora.</translation>
    </message>
    <message>
        <source>The SNOMED CT map could not be removed.</source>
        <translation>No se ha podido quitar el mapa de SNOMED CT.</translation>
    </message>
    <message>
        <source>&amp;Unload SNOMED CT map (concepts: %1)</source>
        <translation>&amp;Quitar mapa de SNOMED CT (conceptos: %1)</translation>
    </message>
    <message>
        <source>&amp;Unload SNOMED CT map</source>
        <translation>&amp;Quitar mapa de SNOMED CT</translation>
    </message>
    <message>
        <source>Search for a diagnosis</source>
        <translation>Buscar un diagnóstico</translation>
    </message>
    <message>
        <source>A name or an ICD code, such as atrial fib or I48</source>
        <translation>Un código CIE o un nombre en inglés, como I48 o atrial fib</translation>
    </message>
    <message>
        <source>Matching diagnoses</source>
        <translation>Diagnósticos coincidentes</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>No diagnosis matches. Try fewer or shorter words.</source>
        <translation>Ningún diagnóstico coincide. Pruebe con menos palabras o más cortas.</translation>
    </message>
    <message>
        <source>Date of the diagnosis</source>
        <translation>Fecha del diagnóstico</translation>
    </message>
    <message>
        <source>With no date, it is taken as part of the problem list.</source>
        <translation>Sin fecha, se considera parte de la lista de problemas.</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Fecha</translation>
    </message>
    <message>
        <source>How the list is read</source>
        <translation>Cómo se lee la lista</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Pegado</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leído como</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>No usado: %1</translation>
    </message>
    <message>
        <source>Not understood: added for you to check</source>
        <translation>No se entiende: añadido para que lo revise</translation>
    </message>
    <message>
        <source>Add a diagnosis</source>
        <translation>Añadir un diagnóstico</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add and &amp;continue</source>
        <translation>Añadir y &amp;continuar</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Añadido: %1</translation>
    </message>
    <message>
        <source>Correct a diagnosis</source>
        <translation>Corregir un diagnóstico</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>Usar este código</translation>
    </message>
    <message>
        <source>Entries that will change: %1</source>
        <translation>Entradas que cambiarán: %1</translation>
    </message>
    <message>
        <source>Paste a list of diagnoses</source>
        <translation>Pegar una lista de diagnósticos</translation>
    </message>
    <message>
        <source>&amp;Add all</source>
        <translation>&amp;Añadir todos</translation>
    </message>
    <message>
        <source>ICD codes or names, one a line. Several codes may share a line.</source>
        <translation>Códigos CIE o nombres en inglés, uno por línea. Varios códigos pueden compartir línea.</translation>
    </message>
    <message>
        <source>The list is longer than %1 characters. Open it as a file instead.</source>
        <translation>La lista supera los %1 caracteres. Ábrala como archivo.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usado</translation>
    </message>
    <message>
        <source>Mapped from text</source>
        <translation>Asignado desde el texto</translation>
    </message>
    <message>
        <source>Mapped from SNOMED</source>
        <translation>Asignado desde SNOMED</translation>
    </message>
    <message>
        <source>Added by clinician</source>
        <translation>Añadido por el médico</translation>
    </message>
    <message>
        <source>Coded by clinician</source>
        <translation>Codificado por el médico</translation>
    </message>
    <message>
        <source>To confirm: %1</source>
        <translation>Por confirmar: %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>The record&apos;s wording</source>
        <translation>Texto de la historia</translation>
    </message>
    <message>
        <source>Recorded code</source>
        <translation>Código registrado</translation>
    </message>
    <message>
        <source>Source of the code</source>
        <translation>Origen del código</translation>
    </message>
    <message>
        <source>A month or a year alone will do.</source>
        <translation>Basta con el mes o el año.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Leído como %1</translation>
    </message>
    <message>
        <source>Write a date such as 14 Jul 1995, Jul 1995 or 1995.</source>
        <translation>Escriba una fecha como 14 jul 1995, jul 1995 o 1995.</translation>
    </message>
    <message>
        <source>%1 or %2? Write the month by name.</source>
        <translation>¿%1 o %2? Escriba el nombre del mes.</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 es una fecha futura.</translation>
    </message>
    <message>
        <source>%1 is before the patient&apos;s birth.</source>
        <translation>%1 es anterior al nacimiento del paciente.</translation>
    </message>
    <message>
        <source>Remembered answers</source>
        <translation>Respuestas recordadas</translation>
    </message>
    <message>
        <source>For&amp;get answers about tables</source>
        <translation>Olvidar las &amp;respuestas sobre tablas</translation>
    </message>
    <message>
        <source>Forget and ask a&amp;gain</source>
        <translation>&amp;Olvidar y volver a preguntar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Do not read</source>
        <translation>No leer</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>ID del paciente</translation>
    </message>
    <message>
        <source>Diagnosis code</source>
        <translation>Código de diagnóstico</translation>
    </message>
    <message>
        <source>Diagnosis in words</source>
        <translation>Diagnóstico en texto</translation>
    </message>
    <message>
        <source>Date of diagnosis</source>
        <translation>Fecha de diagnóstico</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Sexo</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Fecha de nacimiento</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nombre completo</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Code system</source>
        <translation>Sistema de códigos</translation>
    </message>
    <message>
        <source>Certainty or status</source>
        <translation>Certeza o estado</translation>
    </message>
    <message>
        <source>Visit ID</source>
        <translation>ID de la visita</translation>
    </message>
    <message>
        <source>End of visit</source>
        <translation>Fin de la visita</translation>
    </message>
    <message>
        <source>Care setting</source>
        <translation>Ámbito asistencial</translation>
    </message>
    <message>
        <source>Issuer of the ID</source>
        <translation>Emisor del ID</translation>
    </message>
    <message>
        <source>Year of birth</source>
        <translation>Año de nacimiento</translation>
    </message>
    <message>
        <source>Month of birth</source>
        <translation>Mes de nacimiento</translation>
    </message>
    <message>
        <source>Day of birth</source>
        <translation>Día de nacimiento</translation>
    </message>
    <message>
        <source>Year of that age</source>
        <translation>Año de esa edad</translation>
    </message>
    <message>
        <source>Date of death</source>
        <translation>Fecha de defunción</translation>
    </message>
    <message>
        <source>Has died</source>
        <translation>Ha fallecido</translation>
    </message>
    <message>
        <source>Discharge status</source>
        <translation>Tipo de alta</translation>
    </message>
    <message>
        <source>Observed from</source>
        <translation>Seguimiento desde</translation>
    </message>
    <message>
        <source>Observed until</source>
        <translation>Seguimiento hasta</translation>
    </message>
    <message>
        <source>Left the practice</source>
        <translation>Baja del cupo</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>Primeras filas de la tabla</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>The codes were saved as numbers, which drops leading zeros. &quot;%1&quot; could be:</source>
        <translation>Los códigos se guardaron como números, lo que elimina los ceros iniciales. «%1» podría ser:</translation>
    </message>
    <message>
        <source>No column is read as the diagnosis.</source>
        <translation>Ninguna columna se lee como diagnóstico.</translation>
    </message>
    <message>
        <source>No column names the patient. Go on only if the whole table is about one person.</source>
        <translation>Ninguna columna identifica al paciente. Continúe solo si toda la tabla es de una sola persona.</translation>
    </message>
    <message>
        <source>No column is read as the date of the diagnosis.</source>
        <translation>Ninguna columna se lee como fecha del diagnóstico.</translation>
    </message>
    <message>
        <source>The columns were read as you chose for an earlier table with the same header.</source>
        <translation>Las columnas se han leído como eligió para una tabla anterior con el mismo encabezado.</translation>
    </message>
    <message>
        <source>Codes that may have lost a zero were left for review, as you chose earlier.</source>
        <translation>Los códigos que pueden haber perdido un cero quedan por revisar, como eligió antes.</translation>
    </message>
    <message>
        <source>Dates were read day first, as you chose earlier.</source>
        <translation>Las fechas se han leído con el día primero, como eligió antes.</translation>
    </message>
    <message>
        <source>Dates were read month first, as you chose earlier.</source>
        <translation>Las fechas se han leído con el mes primero, como eligió antes.</translation>
    </message>
    <message>
        <source>What does each column hold?</source>
        <translation>¿Qué contiene cada columna?</translation>
    </message>
    <message>
        <source>Does the day or the month come first?</source>
        <translation>¿Va primero el día o el mes?</translation>
    </message>
    <message>
        <source>Have the codes lost leading zeros?</source>
        <translation>¿Han perdido los códigos ceros iniciales?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>The choices above the columns are guesses. Please check each.</source>
        <translation>Las opciones sobre las columnas son suposiciones. Compruebe cada una.</translation>
    </message>
    <message>
        <source>&amp;Leave this table out</source>
        <translation>&amp;Omitir esta tabla</translation>
    </message>
    <message>
        <source>No date in the table settles it. Which date is &quot;%1&quot;?</source>
        <translation>Ninguna fecha de la tabla lo aclara. ¿Qué fecha es «%1»?</translation>
    </message>
    <message>
        <source>&amp;Day first: %1</source>
        <translation>&amp;Día primero: %1</translation>
    </message>
    <message>
        <source>&amp;Month first: %1</source>
        <translation>&amp;Mes primero: %1</translation>
    </message>
    <message>
        <source>&amp;Zeros may be lost: leave such codes for me to check</source>
        <translation>&amp;Pueden faltar ceros: dejar esos códigos para que los revise</translation>
    </message>
    <message>
        <source>&amp;No zero was lost: read every code as it stands</source>
        <translation>&amp;No falta ningún cero: leer cada código tal cual</translation>
    </message>
    <message>
        <source>&amp;Remember this for tables with the same header</source>
        <translation>&amp;Recordar para las tablas con el mismo encabezado</translation>
    </message>
    <message>
        <source>Are these codes ICD-9 or ICD-10?</source>
        <translation>¿Son códigos CIE-9 o CIE-10?</translation>
    </message>
    <message>
        <source>Import again</source>
        <translation>Importar de nuevo</translation>
    </message>
    <message>
        <source>They exist in both revisions, and the records do not say which is meant. If you cancel, they stay unused, for you to check in the Record tab.</source>
        <translation>Existen en ambas revisiones y las historias no indican de cuál se trata. Si cancela, quedan sin usar para que los revise en la pestaña Historia.</translation>
    </message>
    <message>
        <source>Meaning in ICD-9</source>
        <translation>Significado en la CIE-9</translation>
    </message>
    <message>
        <source>Meaning in ICD-10</source>
        <translation>Significado en la CIE-10</translation>
    </message>
    <message>
        <source>New patient</source>
        <translation>Nuevo paciente</translation>
    </message>
    <message>
        <source>Continue to diagnoses</source>
        <translation>Continuar a los diagnósticos</translation>
    </message>
    <message>
        <source>Patient&apos;s details</source>
        <translation>Datos del paciente</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>&amp;Family name</source>
        <translation>&amp;Apellidos</translation>
    </message>
    <message>
        <source>&amp;Given name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Identifier</source>
        <translation>&amp;Identificador</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>&amp;Sex</source>
        <translation>&amp;Sexo</translation>
    </message>
    <message>
        <source>Such as 14 Jul 1945. The year alone will do.</source>
        <translation>Por ejemplo, 14 jul 1945. Basta con el año.</translation>
    </message>
    <message>
        <source>&amp;Birth date</source>
        <translation>&amp;Fecha de nacimiento</translation>
    </message>
    <message>
        <source>&amp;Add diagnosis...</source>
        <translation>Añadir diag&amp;nóstico...</translation>
    </message>
    <message>
        <source>Paste a &amp;list...</source>
        <translation>Pegar &amp;una lista...</translation>
    </message>
    <message>
        <source>Name, &amp;sex and birth date...</source>
        <translation>Nombre, sexo y &amp;fecha de nacimiento...</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>&amp;New patient...</source>
        <translation>Nuevo &amp;paciente...</translation>
    </message>
    <message>
        <source>%1 (ICD-9)</source>
        <translation>%1 (CIE-9)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Add a list</source>
        <translation>Añadir una lista</translation>
    </message>
    <message>
        <source>Exclude a diagnosis</source>
        <translation>Excluir un diagnóstico</translation>
    </message>
    <message>
        <source>Include a diagnosis again</source>
        <translation>Volver a incluir un diagnóstico</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>Marcar como revisado</translation>
    </message>
    <message>
        <source>Mark as not reviewed</source>
        <translation>Marcar como no revisado</translation>
    </message>
    <message>
        <source>Change the patient&apos;s details</source>
        <translation>Cambiar los datos del paciente</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rehecho: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Hecho: %1</translation>
    </message>
    <message>
        <source>The record gives neither the patient&apos;s sex nor a birth date. Results need both.</source>
        <translation>La historia no indica el sexo ni la fecha de nacimiento. Los resultados requieren ambos.</translation>
    </message>
    <message>
        <source>&amp;Enter details…</source>
        <translation>&amp;Introducir datos…</translation>
    </message>
    <message>
        <source>I have &amp;reviewed these</source>
        <translation>&amp;Las he revisado</translation>
    </message>
    <message>
        <source>Add diagnosis…</source>
        <translation>Añadir diagnóstico…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Pegar una lista…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Entries to show</source>
        <translation>Entradas que se muestran</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Mapped</source>
        <translation>Asignadas</translation>
    </message>
    <message>
        <source>Changed by clinician</source>
        <translation>Cambiadas por el médico</translation>
    </message>
    <message>
        <source>Filter the entries</source>
        <translation>Filtrar las entradas</translation>
    </message>
    <message>
        <source>Wording, code or date</source>
        <translation>Texto, código o fecha</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>Mos&amp;trar</translation>
    </message>
    <message>
        <source>Fi&amp;lter</source>
        <translation>&amp;Filtro</translation>
    </message>
    <message>
        <source>Entries of the record</source>
        <translation>Entradas de la historia</translation>
    </message>
    <message>
        <source>&amp;Correct…</source>
        <translation>&amp;Corregir…</translation>
    </message>
    <message>
        <source>The record has no entry yet. Add a diagnosis, or paste a list.</source>
        <translation>La historia aún no tiene entradas. Añada un diagnóstico o pegue una lista.</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Ninguna entrada coincide.</translation>
    </message>
    <message>
        <source>Entries with no recognised ICD code: %1. There is no result until you have coded or reviewed them.</source>
        <translation>Entradas sin código CIE reconocido: %1. No habrá resultado hasta que las codifique o revise.</translation>
    </message>
    <message>
        <source>Entries with no recognised ICD code: %1. Results are incomplete until each is coded or excluded.</source>
        <translation>Entradas sin código CIE reconocido: %1. Los resultados serán incompletos hasta que se codifique o excluya cada una.</translation>
    </message>
    <message>
        <source>Screening…</source>
        <translation>Cribando…</translation>
    </message>
    <message>
        <source>Not screened. The list shows what the models would read.</source>
        <translation>Sin cribar. La lista muestra lo que leerían los modelos.</translation>
    </message>
    <message>
        <source>Record (details missing)</source>
        <translation>Historia (faltan datos)</translation>
    </message>
    <message>
        <source>Record (%1 to check)</source>
        <translation>Historia (%1 por revisar)</translation>
    </message>
    <message>
        <source>Incl&amp;ude again</source>
        <translation>V&amp;olver a incluir</translation>
    </message>
    <message>
        <source>Excl&amp;ude</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Apply to the %1 entries li&amp;ke this</source>
        <translation>Aplica&amp;r a las %1 entradas como esta</translation>
    </message>
    <message>
        <source>Possible codes. Choose one only if it is right:</source>
        <translation>Códigos posibles. Elija uno solo si es correcto:</translation>
    </message>
    <message>
        <source>No code resembles this entry. Correct it to search for one, or exclude it.</source>
        <translation>Ningún código se parece a esta entrada. Corríjala para buscar uno, o exclúyala.</translation>
    </message>
    <message>
        <source>Drivers: %1</source>
        <translation>Factores: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Main drivers</source>
        <translation>Factores principales</translation>
    </message>
    <message>
        <source>After visit %1 of %2: %3</source>
        <translation>Tras la visita %1 de %2: %3</translation>
    </message>
    <message>
        <source>How the picture grew</source>
        <translation>Evolución del cuadro</translation>
    </message>
    <message>
        <source>A ring marks what is new since the picture before.</source>
        <translation>Un anillo señala lo nuevo desde la imagen anterior.</translation>
    </message>
    <message>
        <source>Stroke risk after each visit, in 1,000 within a year</source>
        <translation>Riesgo de ictus tras cada visita, por 1000 en un año</translation>
    </message>
    <message>
        <source>Visits, latest first</source>
        <translation>Visitas, de la más reciente a la más antigua</translation>
    </message>
    <message>
        <source>Diagnoses in the graph</source>
        <translation>Diagnósticos del grafo</translation>
    </message>
    <message>
        <source>What was not used</source>
        <translation>Lo que no se ha usado</translation>
    </message>
    <message>
        <source>Model facts: %1</source>
        <translation>Ficha del modelo: %1</translation>
    </message>
    <message>
        <source>Your health check, in plain words</source>
        <translation>Su revisión de salud, en palabras sencillas</translation>
    </message>
    <message>
        <source>A computer program compared the diagnoses in your record with those of many other people. It helps your doctor decide what to look at. It does not diagnose anything, and cannot tell what will happen to you.</source>
        <translation>Un programa informático ha comparado los diagnósticos de su historia con los de muchas otras personas. Ayuda a su médico a decidir qué conviene mirar. No diagnostica nada ni puede saber qué le pasará a usted.</translation>
    </message>
    <message>
        <source>Your chance of a stroke in the next year</source>
        <translation>Su probabilidad de sufrir un ictus en el próximo año</translation>
    </message>
    <message>
        <source>You had a stroke or mini-stroke recently. In the first months your chance is higher than the number here.</source>
        <translation>Usted ha tenido hace poco un ictus o un ictus transitorio. En los primeros meses su probabilidad es mayor que esta cifra.</translation>
    </message>
    <message>
        <source>The program could not work this out from your record. That does not mean that your chance is low.</source>
        <translation>El programa no ha podido calcularlo con su historia. Eso no significa que su probabilidad sea baja.</translation>
    </message>
    <message>
        <source>Among people with a record like yours, about %1 have a stroke or mini-stroke (TIA) within a year. The true number is probably between %2 and %3. Among all people of your age and sex it is about %4.</source>
        <translation>Entre las personas con una historia como la suya, aproximadamente %1 sufren un ictus o un ictus transitorio (AIT) en un año. La cifra real está probablemente entre %2 y %3. Entre todas las personas de su edad y sexo es de aproximadamente %4.</translation>
    </message>
    <message>
        <source>This result is incomplete: part of your record could not be read, so your chance may be higher.</source>
        <translation>Este resultado es incompleto: no se pudo leer parte de su historia, por lo que su probabilidad puede ser mayor.</translation>
    </message>
    <message>
        <source>The program does not know your blood pressure or your medicines. Both change your chance.</source>
        <translation>El programa no conoce su presión arterial ni sus medicamentos. Ambos cambian su probabilidad.</translation>
    </message>
    <message>
        <source>What your doctor plans to check</source>
        <translation>Lo que su médico piensa comprobar</translation>
    </message>
    <message>
        <source>Being on this list does not mean that you have the condition.</source>
        <translation>Que una enfermedad figure en esta lista no significa que usted la tenga.</translation>
    </message>
    <message>
        <source>When to get help at once</source>
        <translation>Cuándo pedir ayuda de inmediato</translation>
    </message>
    <message>
        <source>Whatever this page says, call the emergency number if your face droops, an arm or leg goes weak, or your speech or sight suddenly changes, even if it passes.</source>
        <translation>Diga lo que diga esta página, llame al número de emergencias si se le tuerce la cara, pierde fuerza en un brazo o una pierna, o le cambia de repente el habla o la vista, aunque se le pase.</translation>
    </message>
    <message>
        <source>The wording of this page is model-written.</source>
        <translation>El texto de esta página lo ha redactado un modelo de IA.</translation>
    </message>
    <message>
        <source>Further rows, shown only in the window: %1</source>
        <translation>Más filas, solo en la ventana del programa: %1</translation>
    </message>
    <message>
        <source>Screened as of %1. Created %2, %3.</source>
        <translation>Cribado a fecha de %1. Creado el %2, %3.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>There is no patient to report on.</source>
        <translation>No hay ningún paciente del que informar.</translation>
    </message>
    <message>
        <source>The report could not be printed.</source>
        <translation>No se ha podido imprimir el informe.</translation>
    </message>
    <message>
        <source>This would overwrite a workspace or a backup. Choose another name.</source>
        <translation>Esto sobrescribiría un espacio de trabajo o una copia de seguridad. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The report could not be saved as %1: %2</source>
        <translation>No se ha podido guardar el informe como %1: %2</translation>
    </message>
    <message>
        <source>Screening report</source>
        <translation>Informe de cribado</translation>
    </message>
    <message>
        <source>Screening report as of %1</source>
        <translation>Informe de cribado a %1</translation>
    </message>
    <message>
        <source>Main drivers: %1</source>
        <translation>Factores principales: %1</translation>
    </message>
    <message>
        <source>Usual first check (model-written)</source>
        <translation>Primera valoración habitual (redactada por IA)</translation>
    </message>
    <message>
        <source>Clinician&apos;s marks and notes</source>
        <translation>Marcas y notas del médico</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>No entry.</source>
        <translation>Ninguna entrada.</translation>
    </message>
    <message>
        <source>Visit graph</source>
        <translation>Grafo de visitas</translation>
    </message>
    <message>
        <source>Plus and minus zoom, and the arrow keys move. The tables hold the same facts.</source>
        <translation>Más y menos cambian el zoom, y las flechas desplazan. Las tablas contienen los mismos datos.</translation>
    </message>
    <message>
        <source>Chronic</source>
        <translation>Crónico</translation>
    </message>
    <message>
        <source>First coded: %1</source>
        <translation>Codificado por primera vez: %1</translation>
    </message>
    <message>
        <source>Times coded so far: %1</source>
        <translation>Veces codificado hasta ahora: %1</translation>
    </message>
    <message>
        <source>Point at a code for all of its links; zoom in for titles.</source>
        <translation>Señale un código para ver sus vínculos; amplíe para ver los títulos.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Mostrar todo el mapa</translation>
    </message>
    <message>
        <source>Found: %1 of %2 on this map.</source>
        <translation>Coincidencias: %1 de %2 en este mapa.</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>Mostrar todo el grafo</translation>
    </message>
    <message>
        <source>&amp;Tables…</source>
        <translation>&amp;Tablas…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Visit %1 of %2</source>
        <translation>Visita %1 de %2</translation>
    </message>
    <message>
        <source>Undated history</source>
        <translation>Antecedentes sin fecha</translation>
    </message>
    <message>
        <source>Stroke risk after it: %1</source>
        <translation>Riesgo de ictus después: %1</translation>
    </message>
    <message>
        <source>Coded at this visit</source>
        <translation>Codificado en esta visita</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>There is no graph: no disease was coded up to the screening date. Symptom, injury and status codes are not drawn.</source>
        <translation>No hay grafo: no se codificó ninguna enfermedad hasta la fecha del cribado. No se dibujan los códigos de síntomas, lesiones ni estados.</translation>
    </message>
    <message>
        <source>Up and down choose a suggestion. The table holds the same facts.</source>
        <translation>Las flechas arriba y abajo eligen una sugerencia. La tabla contiene los mismos datos.</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Tiene</translation>
    </message>
    <message>
        <source>Similar patients who have it</source>
        <translation>Pacientes similares que lo tienen</translation>
    </message>
    <message>
        <source>Only nearness has a meaning: the axes, the gaps and the sizes of groups have none (t-SNE).</source>
        <translation>Solo la cercanía tiene significado: los ejes, los huecos y el tamaño de los grupos no lo tienen (t-SNE).</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>No disponible</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Sugerencia</translation>
    </message>
    <message>
        <source>Diagnosed</source>
        <translation>Diagnosticada</translation>
    </message>
    <message>
        <source>Comorbidity rate</source>
        <translation>Tasa de comorbilidad</translation>
    </message>
    <message>
        <source>A given B</source>
        <translation>A dado B</translation>
    </message>
    <message>
        <source>1 − correlation</source>
        <translation>1 − correlación</translation>
    </message>
    <message>
        <source>Cosine distance</source>
        <translation>Distancia del coseno</translation>
    </message>
    <message>
        <source>Hamming distance</source>
        <translation>Distancia de Hamming</translation>
    </message>
    <message>
        <source>Likeness in the model</source>
        <translation>Similitud en el modelo</translation>
    </message>
    <message>
        <source>Discrepancy</source>
        <translation>Discrepancia</translation>
    </message>
    <message>
        <source>Of the patients who have either disease, the share who have both.</source>
        <translation>De los pacientes con alguna de las dos enfermedades, la proporción que tiene ambas.</translation>
    </message>
    <message>
        <source>Of the patients who have disease B (the column), the share who also have disease A (the row).</source>
        <translation>De los pacientes con la enfermedad B (la columna), la proporción que también tiene la A (la fila).</translation>
    </message>
    <message>
        <source>Below 1 the two diseases come together more often than by chance, and above 1 less often.</source>
        <translation>Por debajo de 1, las dos enfermedades coinciden más de lo esperable por azar; por encima, menos.</translation>
    </message>
    <message>
        <source>It is 0 if the same patients have both diseases, and 1 if no patient has both.</source>
        <translation>Vale 0 si los mismos pacientes tienen ambas enfermedades, y 1 si ninguno tiene las dos.</translation>
    </message>
    <message>
        <source>The share of all patients who have one disease but not the other, which is small for any two rare ones.</source>
        <translation>La proporción de todos los pacientes que tiene solo una de las dos enfermedades; siempre es pequeña si ambas son raras.</translation>
    </message>
    <message>
        <source>How alike the model finds the two diseases, from −1 to 1: the Pearson correlation of their CLDD embeddings.</source>
        <translation>Cuánto se parecen las dos enfermedades para el modelo, de −1 a 1: la correlación de Pearson de sus representaciones vectoriales de CLDD.</translation>
    </message>
    <message>
        <source>The gap between how often two diseases come together (comorbidity rate) and how alike the model finds them.</source>
        <translation>La diferencia entre la frecuencia con que coinciden dos enfermedades (tasa de comorbilidad) y su similitud en el modelo.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Model: %1, version %2.</source>
        <translation>Modelo: %1, versión %2.</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>A fecha de %1.</translation>
    </message>
    <message>
        <source>As of each record&apos;s end.</source>
        <translation>Al final de cada historia.</translation>
    </message>
    <message>
        <source>Map of diseases</source>
        <translation>Mapa de enfermedades</translation>
    </message>
    <message>
        <source>Diseases that the model finds alike lie close together, and larger dots are commoner.</source>
        <translation>Las enfermedades que el modelo considera similares quedan cerca, y los puntos mayores son las más frecuentes.</translation>
    </message>
    <message>
        <source>Association is not cause.</source>
        <translation>Asociación no implica causalidad.</translation>
    </message>
    <message>
        <source>Map of patients</source>
        <translation>Mapa de pacientes</translation>
    </message>
    <message>
        <source>Shown: a random sample of %1 from %2 patients.</source>
        <translation>Se muestra una selección aleatoria de %1 de los %2 pacientes.</translation>
    </message>
    <message>
        <source>Shown: %1 of %2 patients.</source>
        <translation>Se muestran %1 de %2 pacientes.</translation>
    </message>
    <message>
        <source>Left out, because this model gives them no result: %1.</source>
        <translation>Omitidos porque este modelo no les da resultado: %1.</translation>
    </message>
    <message>
        <source>Left out, with no Elixhauser disease or no result in screening: %1.</source>
        <translation>Omitidos por no tener ninguna enfermedad de Elixhauser o no tener resultado en el cribado: %1.</translation>
    </message>
    <message>
        <source>Patients whom the model finds alike in diagnoses, age and sex lie close together.</source>
        <translation>Los pacientes que el modelo considera similares en diagnósticos, edad y sexo quedan cerca.</translation>
    </message>
    <message>
        <source>Patients who share Elixhauser diseases with the same people lie close together.</source>
        <translation>Los pacientes que comparten enfermedades de Elixhauser con las mismas personas quedan cerca.</translation>
    </message>
    <message>
        <source>A label names a disease that most patients around it have.</source>
        <translation>Cada rótulo nombra una enfermedad que tiene la mayoría de los pacientes de alrededor.</translation>
    </message>
    <message>
        <source>Association is not cause: age, and the way diseases are coded, also bring them together.</source>
        <translation>Asociación no implica causalidad: la edad y la forma de codificar también hacen coincidir las enfermedades.</translation>
    </message>
    <message>
        <source>Counted in those of your patients who can be screened: %1 of %2.</source>
        <translation>Recuento en aquellos de sus pacientes que se pueden cribar: %1 de %2.</translation>
    </message>
    <message>
        <source>Counted in the %1 training patients of the coexisting model.</source>
        <translation>Recuento en los %1 pacientes de entrenamiento del modelo de enfermedades coexistentes.</translation>
    </message>
    <message>
        <source>Not available is not zero: it would rest on a group of under %1 patients, or the model does not know the disease.</source>
        <translation>«No disponible» no es cero: el valor se basaría en un grupo de menos de %1 pacientes, o el modelo no conoce la enfermedad.</translation>
    </message>
    <message>
        <source>%2 people: %1</source>
        <translation>%2 personas: %1</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 personas</translation>
    </message>
    <message>
        <source>None of this patient&apos;s diagnoses has a strong link to a suggestion.</source>
        <translation>Ningún diagnóstico de este paciente tiene un vínculo fuerte con una sugerencia.</translation>
    </message>
    <message>
        <source>The rate is how many were diagnosed with it within a year.</source>
        <translation>La tasa indica cuántos recibieron ese diagnóstico en un año.</translation>
    </message>
    <message>
        <source>The rate is how many also had it.</source>
        <translation>La tasa indica cuántos también la tenían.</translation>
    </message>
    <message>
        <source>The strongest paths from this patient&apos;s diagnoses, through the people in the training data who share them, to each suggestion. Point at a suggestion to follow it.</source>
        <translation>Las rutas más fuertes desde los diagnósticos de este paciente hasta cada sugerencia, a través de las personas de los datos de entrenamiento que los comparten. Señale una sugerencia para seguirla.</translation>
    </message>
    <message>
        <source>A suggestion with no line has no one strong link.</source>
        <translation>Una sugerencia sin línea no tiene ningún vínculo fuerte por sí solo.</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabla…</translation>
    </message>
    <message>
        <source>Suggested diseases</source>
        <translation>Enfermedades sugeridas</translation>
    </message>
    <message>
        <source>Measures the model in use on these patients, and changes nothing. Start here.</source>
        <translation>Evalúa el modelo en uso en estos pacientes, sin cambiar nada. Empiece por aquí.</translation>
    </message>
    <message>
        <source>This model gives ranks and no probabilities, so there is nothing to recalibrate. It can be fine-tuned.</source>
        <translation>Este modelo da un orden y no probabilidades, así que no hay nada que recalibrar. Admite un ajuste fino.</translation>
    </message>
    <message>
        <source>Moves the risks to the level seen in these patients. It needs the fewest events.</source>
        <translation>Lleva los riesgos al nivel observado en estos pacientes. Es lo que menos eventos necesita.</translation>
    </message>
    <message>
        <source>Starts from the model in use, and adjusts what each diagnosis counts for.</source>
        <translation>Parte del modelo en uso y ajusta el peso de cada diagnóstico.</translation>
    </message>
    <message>
        <source>Learns from these patients alone. It pays only with very many of them.</source>
        <translation>Aprende solo de estos pacientes. Solo compensa si son muchísimos.</translation>
    </message>
    <message>
        <source>Com&amp;plete up to</source>
        <translation>&amp;Completas hasta</translation>
    </message>
    <message>
        <source>&amp;Quick: fewer steps and fewer checks</source>
        <translation>Rápid&amp;o: menos pasos y comprobaciones</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Archivos…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>The date of the export, for records that do not say until when they are complete. Without it, a patient who did not come back cannot be counted as well.</source>
        <translation>La fecha de la exportación, para las historias que no indican hasta cuándo están completas. Sin ella, un paciente que no volvió no puede contarse como libre de eventos.</translation>
    </message>
    <message>
        <source>The date up to which the records are complete</source>
        <translation>La fecha hasta la que las historias están completas</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Va&amp;lidate</source>
        <translation>Vali&amp;dar</translation>
    </message>
    <message>
        <source>&amp;Recalibrate</source>
        <translation>&amp;Recalibrar</translation>
    </message>
    <message>
        <source>Fi&amp;ne-tune</source>
        <translation>Ajuste &amp;fino</translation>
    </message>
    <message>
        <source>&amp;Train afresh</source>
        <translation>En&amp;trenar desde cero</translation>
    </message>
    <message>
        <source>In the workspace (%1)</source>
        <translation>En el espacio de trabajo (%1)</translation>
    </message>
    <message>
        <source>Opened, and not in a workspace (%1)</source>
        <translation>Abiertos, sin espacio de trabajo (%1)</translation>
    </message>
    <message>
        <source>In files (%1)</source>
        <translation>En archivos (%1)</translation>
    </message>
    <message>
        <source>1,000 dots, of which %1 are marked</source>
        <translation>1000 puntos; marcados: %1</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>incompleto</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalles…</translation>
    </message>
    <message>
        <source>Details: %1</source>
        <translation>Detalles: %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>No result: screening failed</source>
        <translation>Sin resultado: el cribado ha fallado</translation>
    </message>
    <message>
        <source>Not screened as of today</source>
        <translation>Sin cribado a fecha de hoy</translation>
    </message>
    <message>
        <source>The record says that this patient has died.</source>
        <translation>Según la historia, este paciente ha fallecido.</translation>
    </message>
    <message>
        <source>This record lies in the future. Its dates were probably shifted to protect the patient&apos;s identity.</source>
        <translation>Esta historia está en el futuro. Probablemente se desplazaron sus fechas para proteger la identidad del paciente.</translation>
    </message>
    <message>
        <source>&amp;Screen as of the record&apos;s end, %1</source>
        <translation>&amp;Cribar al final de la historia, %1</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>Su marca</translation>
    </message>
    <message>
        <source>Note for the report</source>
        <translation>Nota para el informe</translation>
    </message>
    <message>
        <source>Usual first check</source>
        <translation>Primera valoración habitual</translation>
    </message>
    <message>
        <source>None listed.</source>
        <translation>No consta ninguna.</translation>
    </message>
    <message>
        <source>%1 (model-written)</source>
        <translation>%1 (redactado por IA)</translation>
    </message>
    <message>
        <source>No strong link.</source>
        <translation>Ningún vínculo fuerte.</translation>
    </message>
    <message>
        <source>Not only chronic</source>
        <translation>No solo crónicas</translation>
    </message>
    <message>
        <source>Also list acute diseases, and those that have no simple check.</source>
        <translation>Mostrar también las enfermedades agudas y las que no tienen una valoración sencilla.</translation>
    </message>
    <message>
        <source>Not today&apos;s picture</source>
        <translation>No es la situación de hoy</translation>
    </message>
    <message>
        <source>Screen as of</source>
        <translation>Cribar a fecha de</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Record&apos;s end</source>
        <translation>Fin de la historia</translation>
    </message>
    <message>
        <source>Another date</source>
        <translation>Otra fecha</translation>
    </message>
    <message>
        <source>Screening date</source>
        <translation>Fecha del cribado</translation>
    </message>
    <message>
        <source>&amp;As of</source>
        <translation>A fecha &amp;de</translation>
    </message>
    <message>
        <source>Open records</source>
        <translation>Abrir historias</translation>
    </message>
    <message>
        <source>Open a folder of records</source>
        <translation>Abrir una carpeta de historias</translation>
    </message>
    <message>
        <source>Choose a folder for the reports</source>
        <translation>Elegir una carpeta para los informes</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>No se ha impreso nada.</translation>
    </message>
    <message>
        <source>What was used</source>
        <translation>Datos usados</translation>
    </message>
    <message>
        <source>Model facts</source>
        <translation>Ficha del modelo</translation>
    </message>
    <message>
        <source>The records could not be opened.</source>
        <translation>No se han podido abrir las historias.</translation>
    </message>
    <message>
        <source>Views of the patient</source>
        <translation>Vistas del paciente</translation>
    </message>
    <message>
        <source>Choose a patient from the list, or type a name and press Enter.</source>
        <translation>Elija un paciente de la lista, o escriba un nombre y pulse Intro.</translation>
    </message>
    <message>
        <source>Opening records</source>
        <translation>Abriendo historias</translation>
    </message>
    <message>
        <source>Opening… %p%</source>
        <translation>Abriendo… %p %</translation>
    </message>
    <message>
        <source>Recalibrated</source>
        <translation>Recalibrado</translation>
    </message>
    <message>
        <source>Fine-tuned</source>
        <translation>Con ajuste fino</translation>
    </message>
    <message>
        <source>Trained afresh</source>
        <translation>Entrenado desde cero</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadido</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use this one…</source>
        <translation>Usar esta…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Añadir archivo…</translation>
    </message>
    <message>
        <source>Model studio</source>
        <translation>Taller de modelos</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>The worklist marks earlier results as not up to date until everyone is screened again.</source>
        <translation>La lista de trabajo marca los resultados anteriores como sin actualizar hasta que se vuelva a cribar a todos.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Versions of this model</source>
        <translation>Versiones de este modelo</translation>
    </message>
    <message>
        <source>Progress of this step</source>
        <translation>Progreso de este paso</translation>
    </message>
    <message>
        <source>Reading the patients</source>
        <translation>Leyendo los pacientes</translation>
    </message>
    <message>
        <source>Add a model file</source>
        <translation>Añadir un archivo de modelo</translation>
    </message>
    <message>
        <source>Model files (*.safetensors)</source>
        <translation>Archivos de modelo (*.safetensors)</translation>
    </message>
    <message>
        <source>The model was not added.</source>
        <translation>No se ha añadido el modelo.</translation>
    </message>
    <message>
        <source>Version %2 is now among the versions of &quot;%1&quot;. It is not in use until you choose it.</source>
        <translation>La versión %2 figura ahora entre las de «%1». No se usará hasta que usted la elija.</translation>
    </message>
    <message>
        <source>Bundled model</source>
        <translation>Modelo incluido</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>En uso: %1</translation>
    </message>
    <message>
        <source>Patients whose edits, marks or notes are not saved: %1. To keep them, cancel and save them to a workspace.</source>
        <translation>Pacientes con cambios, marcas o notas sin guardar: %1. Para conservarlos, cancele y guárdelos en un espacio de trabajo.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como &amp;el sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language of the window and the report changes at the next start.</source>
        <translation>El idioma de la ventana y del informe cambiará en el próximo inicio.</translation>
    </message>
    <message>
        <source>Model-written translation</source>
        <translation>Traducción de IA</translation>
    </message>
    <message>
        <source>About Prodrome</source>
        <translation>Acerca de Prodrome</translation>
    </message>
    <message>
        <source>It has not been clinically validated and has no regulatory approval. The usual first checks are model-written. It opens no network connection.</source>
        <translation>No se ha validado clínicamente ni tiene autorización sanitaria. Las primeras valoraciones habituales las ha redactado un modelo de IA. No abre ninguna conexión de red.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3, sin garantía.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open files...</source>
        <translation>&amp;Abrir archivos...</translation>
    </message>
    <message>
        <source>Open &amp;folder...</source>
        <translation>Abrir &amp;carpeta...</translation>
    </message>
    <message>
        <source>&amp;Close records</source>
        <translation>Cerrar &amp;historias</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Pat&amp;ient</source>
        <translation>&amp;Paciente</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Model facts</source>
        <translation>&amp;Ficha del modelo</translation>
    </message>
    <message>
        <source>&amp;About Prodrome</source>
        <translation>&amp;Acerca de Prodrome</translation>
    </message>
    <message>
        <source>invented demo patient</source>
        <translation>paciente ficticio de muestra</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Buscar un paciente</translation>
    </message>
    <message>
        <source>Name, ID or birth date</source>
        <translation>Nombre, ID o nacimiento</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Pacientes</translation>
    </message>
    <message>
        <source>Patients: %1</source>
        <translation>Pacientes: %1</translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>Encontrados: %1 de %2</translation>
    </message>
    <message>
        <source>Import &amp;warnings (%1)</source>
        <translation>Avi&amp;sos de importación (%1)</translation>
    </message>
    <message>
        <source>Import warnings</source>
        <translation>Avisos de importación</translation>
    </message>
    <message>
        <source>File, row and cause</source>
        <translation>Archivo, fila y causa</translation>
    </message>
    <message>
        <source>Local model in use: %1</source>
        <translation>Modelo local en uso: %1</translation>
    </message>
    <message>
        <source>&amp;Export PDF...</source>
        <translation>&amp;Exportar PDF...</translation>
    </message>
    <message>
        <source>&amp;Print...</source>
        <translation>&amp;Imprimir...</translation>
    </message>
    <message>
        <source>Print pre&amp;view...</source>
        <translation>&amp;Vista previa de impresión...</translation>
    </message>
    <message>
        <source>&amp;Report set-up...</source>
        <translation>C&amp;onfigurar informe...</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The report was saved.</source>
        <translation>El informe se ha guardado.</translation>
    </message>
    <message>
        <source>The report was not saved.</source>
        <translation>El informe no se ha guardado.</translation>
    </message>
    <message>
        <source>Report set-up</source>
        <translation>Configurar informe</translation>
    </message>
    <message>
        <source>The clinic&apos;s name, then up to three lines of address</source>
        <translation>Nombre del centro y hasta tres líneas de dirección</translation>
    </message>
    <message>
        <source>&amp;Letterhead</source>
        <translation>&amp;Membrete</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>Add the &amp;detail pages</source>
        <translation>&amp;Añadir las páginas de detalle</translation>
    </message>
    <message>
        <source>Add a plain-language page &amp;for the patient</source>
        <translation>Añadir &amp;una página en lenguaje sencillo para el paciente</translation>
    </message>
    <message>
        <source>Stroke risk and the diseases most worth checking for, from a patient&apos;s coded history.</source>
        <translation>Riesgo de ictus y enfermedades que más conviene valorar, a partir de los antecedentes codificados del paciente.</translation>
    </message>
    <message>
        <source>Or drop files or a folder here. Nothing leaves this computer.</source>
        <translation>O arrastre aquí archivos o una carpeta. Nada sale de este equipo.</translation>
    </message>
    <message>
        <source>Try an invented patient</source>
        <translation>Probar con un paciente ficticio</translation>
    </message>
    <message>
        <source>%1, age %2</source>
        <translation>%1, %2 años</translation>
    </message>
    <message>
        <source>Visits: %1</source>
        <translation>Visitas: %1</translation>
    </message>
    <message>
        <source>Workspace created</source>
        <translation>Espacio de trabajo creado</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Desbloqueado</translation>
    </message>
    <message>
        <source>Unlocked with the recovery key</source>
        <translation>Desbloqueado con la clave de recuperación</translation>
    </message>
    <message>
        <source>Passphrase changed</source>
        <translation>Contraseña cambiada</translation>
    </message>
    <message>
        <source>Recovery key replaced</source>
        <translation>Clave de recuperación sustituida</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copia de seguridad creada</translation>
    </message>
    <message>
        <source>Restored from a backup</source>
        <translation>Restaurado desde una copia</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>Identity confirmed</source>
        <translation>Identidad confirmada</translation>
    </message>
    <message>
        <source>Viewed</source>
        <translation>Consultado</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Screened</source>
        <translation>Cribado</translation>
    </message>
    <message>
        <source>Exported or printed</source>
        <translation>Exportado o impreso</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Checking the log&apos;s seals…</source>
        <translation>Comprobando los sellos del registro…</translation>
    </message>
    <message>
        <source>Only the open &amp;patient</source>
        <translation>&amp;Solo el paciente abierto</translation>
    </message>
    <message>
        <source>Every entry&apos;s seal is intact.</source>
        <translation>El sello de cada entrada está intacto.</translation>
    </message>
    <message>
        <source>The log was altered at or just before entry %1.</source>
        <translation>El registro se alteró en la entrada %1 o justo antes.</translation>
    </message>
    <message>
        <source>The audit log could not be read.</source>
        <translation>No se ha podido leer el registro de auditoría.</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Registro de auditoría</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Patient no.</source>
        <translation>N.º de paciente</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Paciente</translation>
    </message>
    <message>
        <source>No longer in the workspace</source>
        <translation>Ya no está en el espacio de trabajo</translation>
    </message>
    <message>
        <source>&amp;Newer</source>
        <translation>&amp;Más recientes</translation>
    </message>
    <message>
        <source>&amp;Older</source>
        <translation>Más &amp;antiguas</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Since the screening of %1</source>
        <translation>Desde el cribado del %1</translation>
    </message>
    <message>
        <source>This patient has no earlier screening. Each result for today is kept from now on.</source>
        <translation>Este paciente no tiene cribados anteriores. Desde ahora se conserva cada resultado a fecha del día.</translation>
    </message>
    <message>
        <source>Screenings are kept once the patient is saved to a workspace.</source>
        <translation>Los cribados se conservan una vez guardado el paciente en un espacio de trabajo.</translation>
    </message>
    <message>
        <source>Past screenings</source>
        <translation>Cribados anteriores</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>%1, in 1,000</source>
        <translation>%1, por 1000</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>First screening</source>
        <translation>Primer cribado</translation>
    </message>
    <message>
        <source>Screening of %1</source>
        <translation>Cribado del %1</translation>
    </message>
    <message>
        <source>Stroke or TIA</source>
        <translation>Ictus o AIT</translation>
    </message>
    <message>
        <source>Heart, vessels</source>
        <translation>Corazón, vasos</translation>
    </message>
    <message>
        <source>Lungs</source>
        <translation>Pulmones</translation>
    </message>
    <message>
        <source>diagnosed</source>
        <translation>diagnosticado</translation>
    </message>
    <message>
        <source>The model version has changed, so results may differ although the patient does not.</source>
        <translation>La versión del modelo ha cambiado, por lo que los resultados pueden variar aunque el paciente siga igual.</translation>
    </message>
    <message>
        <source>New diagnoses: %1.</source>
        <translation>Diagnósticos nuevos: %1.</translation>
    </message>
    <message>
        <source>No longer counted: %1.</source>
        <translation>Ya no se cuentan: %1.</translation>
    </message>
    <message>
        <source>%1, in 1,000: %2 → %3.</source>
        <translation>%1, por 1000: %2 → %3.</translation>
    </message>
    <message>
        <source>Newly suggested: %1.</source>
        <translation>Sugerencias nuevas: %1.</translation>
    </message>
    <message>
        <source>Same ID, issuer unknown</source>
        <translation>Mismo ID, emisor desconocido</translation>
    </message>
    <message>
        <source>Other birth date or sex</source>
        <translation>Otra fecha de nacimiento o sexo</translation>
    </message>
    <message>
        <source>Several patients fit</source>
        <translation>Coinciden varios pacientes</translation>
    </message>
    <message>
        <source>Whose records are these?</source>
        <translation>¿De quién son estas historias?</translation>
    </message>
    <message>
        <source>Opened record</source>
        <translation>Historia abierta</translation>
    </message>
    <message>
        <source>Stored patient</source>
        <translation>Paciente guardado</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Duda</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Su respuesta</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>These records were not saved, because only you can say whose they are. Joining adds the record&apos;s entries to the stored patient, who also takes its name, birth date and sex. It cannot be undone.</source>
        <translation>Estas historias no se han guardado porque solo usted puede decir de quién son. Al unirlas, sus entradas se añaden al paciente guardado, que también toma su nombre, fecha de nacimiento y sexo. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Join &amp;all whose birth date and sex fit (%1)</source>
        <translation>&amp;Unir todas las que coinciden en nacimiento y sexo (%1)</translation>
    </message>
    <message>
        <source>Add all the &amp;rest as new patients</source>
        <translation>&amp;Añadir el resto como nuevos</translation>
    </message>
    <message>
        <source>Sa&amp;me patient</source>
        <translation>&amp;Mismo paciente</translation>
    </message>
    <message>
        <source>&amp;New patient</source>
        <translation>Nuevo &amp;paciente</translation>
    </message>
    <message>
        <source>&amp;Do not save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Same patient</source>
        <translation>Mismo paciente</translation>
    </message>
    <message>
        <source>&amp;Save as answered</source>
        <translation>&amp;Guardar según las respuestas</translation>
    </message>
    <message>
        <source>No report was made, because the audit log could not be written.</source>
        <translation>No se ha creado ningún informe porque no se pudo escribir en el registro de auditoría.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>The work could not be finished.</source>
        <translation>No se ha podido terminar la tarea.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>The workspace could not be opened.</source>
        <translation>No se ha podido abrir el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Unsaved edits, marks and notes were lost.</source>
        <translation>Se han perdido los cambios, marcas y notas sin guardar.</translation>
    </message>
    <message>
        <source>Patients who are too damaged to be listed: %1</source>
        <translation>Pacientes con datos demasiado dañados para mostrarse: %1</translation>
    </message>
    <message>
        <source>Some edits, marks or notes were not saved when the workspace was locked. To keep them, cancel, unlock it and save them.</source>
        <translation>Algunos cambios, marcas o notas no estaban guardados al bloquear el espacio de trabajo. Para conservarlos, cancele, desbloquéelo y guárdelos.</translation>
    </message>
    <message>
        <source>The patient could not be opened.</source>
        <translation>No se ha podido abrir el paciente.</translation>
    </message>
    <message>
        <source>Your change is not saved yet. Prodrome keeps it and will try again.</source>
        <translation>Su cambio aún no está guardado. Prodrome lo conserva y volverá a intentarlo.</translation>
    </message>
    <message>
        <source>This screening was not saved.</source>
        <translation>Este cribado no se ha guardado.</translation>
    </message>
    <message>
        <source>The patient was not deleted.</source>
        <translation>El paciente no se ha eliminado.</translation>
    </message>
    <message>
        <source>Saving patients</source>
        <translation>Guardando pacientes</translation>
    </message>
    <message>
        <source>New patients: %1. Updated: %2. Already there: %3. Not saved: %4.</source>
        <translation>Pacientes nuevos: %1. Actualizados: %2. Ya existentes: %3. Sin guardar: %4.</translation>
    </message>
    <message>
        <source>Not every patient was saved.</source>
        <translation>No se han guardado todos los pacientes.</translation>
    </message>
    <message>
        <source>This key opens the workspace if the passphrase is forgotten. Anyone who has it and the file can read every patient, so keep it locked away. If both are lost, nobody can recover the data.</source>
        <translation>Esta clave abre el espacio de trabajo si se olvida la contraseña. Quien la tenga junto con el archivo puede leer todos los pacientes, así que guárdela bajo llave. Si se pierden la clave y la contraseña, nadie podrá recuperar los datos.</translation>
    </message>
    <message>
        <source>Prodrome recovery key</source>
        <translation>Clave de recuperación de Prodrome</translation>
    </message>
    <message>
        <source>Workspace: %1</source>
        <translation>Espacio de trabajo: %1</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>C&amp;ontraseña</translation>
    </message>
    <message>
        <source>Use the recovery &amp;key instead</source>
        <translation>Usar &amp;la clave de recuperación</translation>
    </message>
    <message>
        <source>&amp;New passphrase, %1 characters or more</source>
        <translation>&amp;Nueva contraseña, de %1 caracteres o más</translation>
    </message>
    <message>
        <source>The new passphrase &amp;again</source>
        <translation>Repi&amp;ta la nueva contraseña</translation>
    </message>
    <message>
        <source>&amp;Recovery key</source>
        <translation>Clave de rec&amp;uperación</translation>
    </message>
    <message>
        <source>The two new passphrases differ.</source>
        <translation>Las dos contraseñas nuevas no coinciden.</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>Print this key or write it down now</source>
        <translation>Imprima o anote esta clave ahora</translation>
    </message>
    <message>
        <source>It will not be shown again.</source>
        <translation>No se volverá a mostrar.</translation>
    </message>
    <message>
        <source>&amp;Print the key…</source>
        <translation>&amp;Imprimir la clave…</translation>
    </message>
    <message>
        <source>Sex missing</source>
        <translation>Falta el sexo</translation>
    </message>
    <message>
        <source>Birth date missing</source>
        <translation>Falta la fecha de nacimiento</translation>
    </message>
    <message>
        <source>Outside a model&apos;s ages</source>
        <translation>Edad fuera de un modelo</translation>
    </message>
    <message>
        <source>No sex recorded</source>
        <translation>Sin sexo registrado</translation>
    </message>
    <message>
        <source>No birth date or age</source>
        <translation>Sin fecha de nacimiento ni edad</translation>
    </message>
    <message>
        <source>No usable diagnosis</source>
        <translation>Sin diagnóstico utilizable</translation>
    </message>
    <message>
        <source>No dated diagnosis</source>
        <translation>Sin diagnóstico fechado</translation>
    </message>
    <message>
        <source>No hospital stay</source>
        <translation>Sin ingreso hospitalario</translation>
    </message>
    <message>
        <source>Before observation began</source>
        <translation>Antes del inicio de la observación</translation>
    </message>
    <message>
        <source>Had left or died</source>
        <translation>Ya de baja o fallecido</translation>
    </message>
    <message>
        <source>Next year not on record to its end</source>
        <translation>Año siguiente no registrado hasta el final</translation>
    </message>
    <message>
        <source>Under 18</source>
        <translation>Menos de 18 años</translation>
    </message>
    <message>
        <source>Fewer than two diagnoses</source>
        <translation>Menos de dos diagnósticos</translation>
    </message>
    <message>
        <source>No chronic condition</source>
        <translation>Sin enfermedad crónica</translation>
    </message>
    <message>
        <source>Not a stay with a stroke</source>
        <translation>Ingreso sin ictus</translation>
    </message>
    <message>
        <source>Already diagnosed</source>
        <translation>Ya diagnosticado</translation>
    </message>
    <message>
        <source>No visits or care settings recorded</source>
        <translation>Sin visitas o ámbitos asistenciales registrados</translation>
    </message>
    <message>
        <source>Older ICD revision</source>
        <translation>Revisión anterior de la CIE</translation>
    </message>
    <message>
        <source>Who was included</source>
        <translation>A quién se incluyó</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluidos</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>Their hospital stays</source>
        <translation>Sus ingresos hospitalarios</translation>
    </message>
    <message>
        <source>Their calendar years with an entry</source>
        <translation>Sus años naturales con alguna entrada</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Cases with a new chronic disease</source>
        <translation>Casos con una nueva enfermedad crónica</translation>
    </message>
    <message>
        <source>Cases with an event</source>
        <translation>Casos con evento</translation>
    </message>
    <message>
        <source>Results on the same %1 cases, with 95% intervals</source>
        <translation>Resultados en los mismos %1 casos, con intervalos del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Events found</source>
        <translation>Eventos detectados</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Falsas alarmas</translation>
    </message>
    <message>
        <source>Observed, in 1,000 (95% interval)</source>
        <translation>Observado, por 1000 (intervalo del 95&#xa0;%)</translation>
    </message>
    <message>
        <source>Most entries unusable</source>
        <translation>Mayoría de entradas inutilizables</translation>
    </message>
    <message>
        <source>Model unavailable</source>
        <translation>Modelo no disponible</translation>
    </message>
    <message>
        <source>Damaged: cannot be read</source>
        <translation>Dañado: no se puede leer</translation>
    </message>
    <message>
        <source>Not screened</source>
        <translation>Sin cribar</translation>
    </message>
    <message>
        <source>Recent stroke: risk is higher</source>
        <translation>Ictus reciente: el riesgo es mayor</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>Unusable entries: %1</source>
        <translation>Entradas inutilizables: %1</translation>
    </message>
    <message>
        <source>Partial export</source>
        <translation>Exportación parcial</translation>
    </message>
    <message>
        <source>%1 typical</source>
        <translation>%1 lo habitual</translation>
    </message>
    <message>
        <source>%1 within a year</source>
        <translation>%1 en un año</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>As of each record&apos;s e&amp;nd</source>
        <translation>Al &amp;final de cada historia</translation>
    </message>
    <message>
        <source>Views of the atlas</source>
        <translation>Vistas del atlas</translation>
    </message>
    <message>
        <source>&amp;Diseases</source>
        <translation>E&amp;nfermedades</translation>
    </message>
    <message>
        <source>&amp;Associations</source>
        <translation>A&amp;sociaciones</translation>
    </message>
    <message>
        <source>&amp;Patients</source>
        <translation>Pac&amp;ientes</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Mod&amp;el</source>
        <translation>M&amp;odelo</translation>
    </message>
    <message>
        <source>Coexisting diseases</source>
        <translation>Coexistentes</translation>
    </message>
    <message>
        <source>Next year&apos;s diseases</source>
        <translation>Próximo año</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Picture (&amp;PNG)…</source>
        <translation>Imagen (&amp;PNG)…</translation>
    </message>
    <message>
        <source>Drawing (&amp;SVG)…</source>
        <translation>Gráfico vectorial (&amp;SVG)…</translation>
    </message>
    <message>
        <source>Table (&amp;CSV)…</source>
        <translation>Tabla (&amp;CSV)…</translation>
    </message>
    <message>
        <source>Table with patients&apos; &amp;identifiers (CSV)…</source>
        <translation>Tabla con &amp;identificadores de pacientes (CSV)…</translation>
    </message>
    <message>
        <source>Mapping the diseases</source>
        <translation>Creando el mapa de enfermedades</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se ha exportado nada.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Disease &amp;atlas</source>
        <translation>&amp;Atlas de enfermedades</translation>
    </message>
    <message>
        <source>&amp;Screen everyone</source>
        <translation>&amp;Cribar a todos</translation>
    </message>
    <message>
        <source>Export &amp;CSV…</source>
        <translation>Exp&amp;ortar CSV…</translation>
    </message>
    <message>
        <source>Export P&amp;DFs…</source>
        <translation>E&amp;xportar PDF…</translation>
    </message>
    <message>
        <source>&amp;Back to the patients</source>
        <translation>Volver a &amp;los pacientes</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Lista de trabajo</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Cribado</translation>
    </message>
    <message>
        <source>Patients screened: %1.</source>
        <translation>Pacientes cribados: %1.</translation>
    </message>
    <message>
        <source>Groups of patients</source>
        <translation>Grupos de pacientes</translation>
    </message>
    <message>
        <source>Lowest risk shown, in 1,000</source>
        <translation>Riesgo mínimo mostrado, por 1000</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>%1 in 1,000 or more</source>
        <extracomment>Around the number in a spin box. Keep the %1.</extracomment>
        <translation>%1 por 1000 o más</translation>
    </message>
    <message>
        <source>&amp;Risk</source>
        <translation>&amp;Riesgo</translation>
    </message>
    <message>
        <source>Su&amp;ggested</source>
        <translation>&amp;Sugerencia</translation>
    </message>
    <message>
        <source>The worklist could not be read.</source>
        <translation>No se ha podido leer la lista de trabajo.</translation>
    </message>
    <message>
        <source>Everyone (%1)</source>
        <translation>Todos (%1)</translation>
    </message>
    <message>
        <source>Needs review (%1)</source>
        <translation>Por revisar (%1)</translation>
    </message>
    <message>
        <source>Not up to date (%1)</source>
        <translation>Sin actualizar (%1)</translation>
    </message>
    <message>
        <source>Any disease</source>
        <translation>Cualquier enfermedad</translation>
    </message>
    <message>
        <source>Reading the latest results…</source>
        <translation>Leyendo los últimos resultados…</translation>
    </message>
    <message>
        <source>There are no patients yet. Open files or a workspace first.</source>
        <translation>Aún no hay pacientes. Abra primero archivos o un espacio de trabajo.</translation>
    </message>
    <message>
        <source>Shown: %1 of %2. Risks are people in 1,000 within a year. Press Enter on a patient for intervals and reasons.</source>
        <translation>Se muestran %1 de %2. Los riesgos son personas por 1000 en un año. Pulse Intro en un paciente para ver intervalos y motivos.</translation>
    </message>
    <message>
        <source>Damaged, and listed as needing review: %1.</source>
        <translation>Dañados e incluidos entre los pendientes de revisar: %1.</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>La tabla no se ha guardado.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Patients exported: %1.</source>
        <translation>Pacientes exportados: %1.</translation>
    </message>
    <message>
        <source>This writes %1 reports, one for each patient shown. They are not encrypted.</source>
        <translation>Se escribirá un informe por cada paciente mostrado, %1 en total. Los informes no van cifrados.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Writing reports</source>
        <translation>Escribiendo informes</translation>
    </message>
    <message>
        <source>Reports written: %1.</source>
        <translation>Informes escritos: %1.</translation>
    </message>
    <message>
        <source>Prodrome workspaces (*.prodrome)</source>
        <translation>Espacios de trabajo de Prodrome (*.prodrome)</translation>
    </message>
    <message>
        <source>W&amp;orkspace</source>
        <translation>&amp;Espacio de trabajo</translation>
    </message>
    <message>
        <source>&amp;Save to workspace</source>
        <translation>&amp;Guardar en el espacio de trabajo</translation>
    </message>
    <message>
        <source>&amp;New workspace...</source>
        <translation>Nuevo espacio de &amp;trabajo...</translation>
    </message>
    <message>
        <source>&amp;Open workspace...</source>
        <translation>&amp;Abrir espacio de trabajo...</translation>
    </message>
    <message>
        <source>&amp;Close workspace</source>
        <translation>Cerrar &amp;espacio de trabajo</translation>
    </message>
    <message>
        <source>&amp;Unlock workspace...</source>
        <translation>De&amp;sbloquear espacio de trabajo...</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Bloquear</translation>
    </message>
    <message>
        <source>Lock when &amp;idle for</source>
        <translation>Bloquear tras una &amp;inactividad de</translation>
    </message>
    <message>
        <source>Change &amp;passphrase...</source>
        <translation>&amp;Cambiar contraseña...</translation>
    </message>
    <message>
        <source>New recovery &amp;key...</source>
        <translation>&amp;Nueva clave de recuperación...</translation>
    </message>
    <message>
        <source>&amp;Audit log</source>
        <translation>&amp;Registro de auditoría</translation>
    </message>
    <message>
        <source>&amp;Back up...</source>
        <translation>Crear copia &amp;de seguridad...</translation>
    </message>
    <message>
        <source>&amp;Restore a backup...</source>
        <translation>Restaurar &amp;una copia...</translation>
    </message>
    <message>
        <source>New workspace...</source>
        <translation>Nuevo espacio...</translation>
    </message>
    <message>
        <source>Open workspace...</source>
        <translation>Abrir espacio...</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 minutos</translation>
    </message>
    <message>
        <source>&amp;Worklist</source>
        <translation>&amp;Lista de trabajo</translation>
    </message>
    <message>
        <source>E&amp;xport all data...</source>
        <translation>&amp;Exportar todos los datos...</translation>
    </message>
    <message>
        <source>&amp;Delete from workspace...</source>
        <translation>Eliminar del espacio de &amp;trabajo...</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Sin guardar: %1</translation>
    </message>
    <message>
        <source>Unsaved edits, marks and notes will be back when you unlock it.</source>
        <translation>Los cambios, marcas y notas sin guardar volverán al desbloquearlo.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>&amp;Unlock</source>
        <translation>&amp;Desbloquear</translation>
    </message>
    <message>
        <source>Go on &amp;without it</source>
        <translation>&amp;Continuar sin él</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>consulta</translation>
    </message>
    <message>
        <source>A workspace never replaces a file.</source>
        <translation>Un espacio de trabajo nunca sustituye a un archivo.</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Nuevo espacio de trabajo</translation>
    </message>
    <message>
        <source>A workspace is one encrypted file with your patients, their marks and their past screenings. Choose its passphrase: several unrelated words make a good one.</source>
        <translation>Un espacio de trabajo es un archivo cifrado con sus pacientes, sus marcas y sus cribados anteriores. Elija la contraseña: varias palabras sin relación forman una buena.</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Crear</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Abrir un espacio de trabajo</translation>
    </message>
    <message>
        <source>Choose the backup to restore</source>
        <translation>Elegir la copia que se va a restaurar</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>The backup is checked and copied to a new workspace. Give the passphrase or recovery key from the day it was made.</source>
        <translation>La copia se comprueba y se pasa a un espacio de trabajo nuevo. Indique la contraseña o la clave de recuperación del día en que se hizo.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Cambiar la contraseña</translation>
    </message>
    <message>
        <source>The recovery key stays valid. Earlier backups keep the old passphrase.</source>
        <translation>La clave de recuperación sigue siendo válida. Las copias anteriores conservan la contraseña antigua.</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>The passphrase was changed.</source>
        <translation>La contraseña se ha cambiado.</translation>
    </message>
    <message>
        <source>New recovery key</source>
        <translation>Nueva clave de recuperación</translation>
    </message>
    <message>
        <source>The old key will open only earlier backups.</source>
        <translation>La clave antigua solo abrirá las copias anteriores.</translation>
    </message>
    <message>
        <source>&amp;Make a new key</source>
        <translation>&amp;Crear una clave nueva</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Creando la copia de seguridad…</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>No se ha creado ninguna copia de seguridad.</translation>
    </message>
    <message>
        <source>The backup was saved.</source>
        <translation>La copia de seguridad se ha guardado.</translation>
    </message>
    <message>
        <source>JSON files, not encrypted (*.json)</source>
        <translation>Archivos JSON, sin cifrar (*.json)</translation>
    </message>
    <message>
        <source>The patient was not exported.</source>
        <translation>El paciente no se ha exportado.</translation>
    </message>
    <message>
        <source>The patient was exported. The file is not encrypted.</source>
        <translation>El paciente se ha exportado. El archivo no está cifrado.</translation>
    </message>
    <message>
        <source>Delete this patient&apos;s record, marks and screenings for good? Earlier backups, exports and reports still hold them.</source>
        <translation>¿Eliminar para siempre la historia, las marcas y los cribados de este paciente? Seguirán en las copias, exportaciones e informes anteriores.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Records to open (files or folders), or a .prodrome workspace.</source>
        <translation>Historias que abrir (archivos o carpetas), o un espacio de trabajo .prodrome.</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Open records or a workspace to count in your own patients.</source>
        <translation>Abra historias o un espacio de trabajo para hacer el recuento en sus propios pacientes.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contando</translation>
    </message>
    <message>
        <source>Views of the associations</source>
        <translation>Vistas de las asociaciones</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Most discrepant pairs</source>
        <translation>Más discrepantes</translation>
    </message>
    <message>
        <source>Meas&amp;ure</source>
        <translation>Me&amp;dida</translation>
    </message>
    <message>
        <source>Count amon&amp;g</source>
        <translation>&amp;Contar en</translation>
    </message>
    <message>
        <source>Training patients</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Your patients</source>
        <translation>Sus pacientes</translation>
    </message>
    <message>
        <source>Disease A</source>
        <translation>Enfermedad A</translation>
    </message>
    <message>
        <source>Disease B</source>
        <translation>Enfermedad B</translation>
    </message>
    <message>
        <source>With both</source>
        <translation>Con ambas</translation>
    </message>
    <message>
        <source>Of all the model&apos;s diseases, these pairs have the widest gap.</source>
        <translation>De todas las enfermedades del modelo, estos pares tienen la mayor diferencia.</translation>
    </message>
    <message>
        <source>There are too few patients: a pair needs at least %1 with both diseases.</source>
        <translation>Hay muy pocos pacientes: un par necesita al menos %1 con ambas enfermedades.</translation>
    </message>
    <message>
        <source>Choose at least two diseases.</source>
        <translation>Elija al menos dos enfermedades.</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>A fecha de %1</translation>
    </message>
    <message>
        <source>Incomplete record</source>
        <translation>Historia incompleta</translation>
    </message>
    <message>
        <source>Add a disease by name or code</source>
        <translation>Añadir enfermedad (nombre o código)</translation>
    </message>
    <message>
        <source>This pa&amp;tient&apos;s</source>
        <translation>Del pacien&amp;te</translation>
    </message>
    <message>
        <source>&amp;Commonest</source>
        <translation>F&amp;recuentes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Diseases to compare</source>
        <translation>Enfermedades que comparar</translation>
    </message>
    <message>
        <source>Chosen: %1 of at most %2.</source>
        <translation>Elegidas: %1 de un máximo de %2.</translation>
    </message>
    <message>
        <source>Diseases in this patient&apos;s record: %1.</source>
        <translation>Enfermedades en la historia de este paciente: %1.</translation>
    </message>
    <message>
        <source>Find a name, an ID or a disease&apos;s code</source>
        <translation>Buscar nombre, ID o código de enfermedad</translation>
    </message>
    <message>
        <source>Map f&amp;rom</source>
        <translation>Ori&amp;gen</translation>
    </message>
    <message>
        <source>The model (CLDD)</source>
        <translation>Modelo (CLDD)</translation>
    </message>
    <message>
        <source>The patient network</source>
        <translation>Red de pacientes</translation>
    </message>
    <message>
        <source>Open this pa&amp;tient</source>
        <translation>A&amp;brir este paciente</translation>
    </message>
    <message>
        <source>Open records or a workspace to map its patients.</source>
        <translation>Abra historias o un espacio de trabajo para ver sus pacientes en el mapa.</translation>
    </message>
    <message>
        <source>Mapping the patients</source>
        <translation>Creando el mapa de pacientes</translation>
    </message>
    <message>
        <source>Each dot is a patient. Choose one to open the record.</source>
        <translation>Cada punto es un paciente. Elija uno para abrir su historia.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>No se ha podido guardar %1: %2</translation>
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
        <translation>Pacientes con A: %1; con B: %2; con ambas: %3</translation>
    </message>
    <message>
        <source>A down, B across</source>
        <translation>Filas: A, columnas: B</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir en %1.</translation>
    </message>
    <message>
        <source>The models are loading.</source>
        <translation>Se están cargando los modelos.</translation>
    </message>
    <message>
        <source>No GPU can be used, so the models run on the CPU.</source>
        <translation>No se puede usar ninguna GPU, por lo que los modelos se ejecutan en la CPU.</translation>
    </message>
    <message>
        <source>Device in use: %1</source>
        <translation>Dispositivo en uso: %1</translation>
    </message>
    <message>
        <source>Use the local model %2 for &quot;%1&quot;? Results and reports will come from it from now on. You can go back at any time.</source>
        <translation>¿Usar el modelo local %2 para «%1»? Desde ahora, los resultados y los informes procederán de él. Puede volver atrás en cualquier momento.</translation>
    </message>
    <message>
        <source>Go back to the bundled model for &quot;%1&quot;? The local model is kept.</source>
        <translation>¿Volver al modelo incluido para «%1»? El modelo local se conserva.</translation>
    </message>
    <message>
        <source>&amp;Use it</source>
        <translation>&amp;Usarlo</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>The model was not changed.</source>
        <translation>No se ha cambiado el modelo.</translation>
    </message>
    <message>
        <source>The local model %2 is now in use for &quot;%1&quot;.</source>
        <translation>Ahora se usa el modelo local %2 para «%1».</translation>
    </message>
    <message>
        <source>The bundled model is now in use for &quot;%1&quot;.</source>
        <translation>Ahora se usa el modelo incluido para «%1».</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Dispositivo</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automático</translation>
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
        <translation>Modelo local en uso</translation>
    </message>
    <message>
        <source>A local model is in use in place of the bundled one: %1</source>
        <translation>Se usa un modelo local en lugar del incluido: %1</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modelos</translation>
    </message>
    <message>
        <source>Model &amp;studio</source>
        <translation>&amp;Taller de modelos</translation>
    </message>
    <message>
        <source>%1, as a table</source>
        <translation>%1, como tabla</translation>
    </message>
    <message>
        <source>Telling who is at risk (ROC)</source>
        <translation>Discriminación (ROC)</translation>
    </message>
    <message>
        <source>The higher the curve, the better. The diagonal is chance.</source>
        <translation>Cuanto más alta la curva, mejor. La diagonal es el azar.</translation>
    </message>
    <message>
        <source>False alarms, %</source>
        <translation>Falsas alarmas, %</translation>
    </message>
    <message>
        <source>Events found, %</source>
        <translation>Eventos detectados, %</translation>
    </message>
    <message>
        <source>Predicted and observed risk</source>
        <translation>Riesgo predicho y observado</translation>
    </message>
    <message>
        <source>On the diagonal is right. Above it, the risks are too low.</source>
        <translation>En la diagonal, acierta. Por encima, subestima los riesgos.</translation>
    </message>
    <message>
        <source>Predicted, in 1,000</source>
        <translation>Predicho, por 1000</translation>
    </message>
    <message>
        <source>Observed, in 1,000</source>
        <translation>Observado, por 1000</translation>
    </message>
    <message>
        <source>Diseases found</source>
        <translation>Enfermedades encontradas</translation>
    </message>
    <message>
        <source>The share of a patient&apos;s diseases that a list of this length holds.</source>
        <translation>La proporción de las enfermedades de un paciente que recoge una lista de esta longitud.</translation>
    </message>
    <message>
        <source>Length of the list</source>
        <translation>Longitud de la lista</translation>
    </message>
    <message>
        <source>Diseases found, %</source>
        <translation>Enfermedades encontradas, %</translation>
    </message>
    <message>
        <source>The job was cancelled. Nothing has changed.</source>
        <translation>Se ha cancelado la tarea. No ha cambiado nada.</translation>
    </message>
    <message>
        <source>The job could not be done.</source>
        <translation>No se ha podido realizar la tarea.</translation>
    </message>
    <message>
        <source>&amp;Use the new model…</source>
        <translation>&amp;Usar el nuevo modelo…</translation>
    </message>
    <message>
        <source>It is kept as version %1, and is not in use. Its figures come from patients that it was not fitted on.</source>
        <translation>Se conserva como versión %1 y no está en uso. Sus cifras proceden de pacientes con los que no se ajustó.</translation>
    </message>
    <message>
        <source>How well do the models fit your patients?</source>
        <translation>¿Hasta qué punto sirven los modelos para sus pacientes?</translation>
    </message>
    <message>
        <source>The bundled models learned from data of the United States. The studio looks back through your records, compares what a model would have said with what happened, and can fit a model to your patients.</source>
        <translation>Los modelos incluidos aprendieron de datos de Estados Unidos. El taller repasa sus historias, compara lo que habría dicho un modelo con lo que ocurrió y puede ajustar un modelo a sus pacientes.</translation>
    </message>
    <message>
        <source>Most models need at least two whole calendar years of dated diagnoses, and a few thousand patients.</source>
        <translation>La mayoría de los modelos necesita al menos dos años naturales completos de diagnósticos fechados y unos miles de pacientes.</translation>
    </message>
    <message>
        <source>A new model holds no patient&apos;s record. It is used only if you choose so, and you can go back at any time.</source>
        <translation>Un modelo nuevo no contiene la historia de ningún paciente. Solo se usa si usted lo decide, y puede volver atrás en cualquier momento.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Steps done, %</source>
        <translation>Pasos completados, %</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Cuanto menor, mejor.</translation>
    </message>
    <message>
        <source>Building the cases</source>
        <translation>Construyendo los casos</translation>
    </message>
    <message>
        <source>Measuring the models</source>
        <translation>Evaluando los modelos</translation>
    </message>
    <message>
        <source>Fitting without part %1 of the patients, to test on them</source>
        <translation>Ajustando sin la partición %1 de los pacientes, para probar con ella</translation>
    </message>
    <message>
        <source>Fitting the model</source>
        <translation>Ajustando el modelo</translation>
    </message>
    <message>
        <source>The new model could not be saved. %1</source>
        <translation>No se ha podido guardar el nuevo modelo. %1</translation>
    </message>
    <message>
        <source>Patients left out because their stored records are damaged: %1</source>
        <translation>Pacientes omitidos porque sus historias guardadas están dañadas: %1</translation>
    </message>
    <message>
        <source>%1 Open these records from the File menu, which asks how to read them, and then choose the opened patients here.</source>
        <translation>%1 Abra estas historias desde el menú Archivo, que pregunta cómo leerlas, y elija después aquí los pacientes abiertos.</translation>
    </message>
    <message>
        <source>Warnings on reading the records: %1. The first: %2</source>
        <translation>Avisos al leer las historias: %1. El primero: %2</translation>
    </message>
    <message>
        <source>Too few cases: the cohort has %1, and this job needs at least %2.</source>
        <translation>Casos insuficientes: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few years with a new chronic disease: the cohort has %1, and this job needs at least %2.</source>
        <translation>Años con una nueva enfermedad crónica insuficientes: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few events: the cohort has %1, and this job needs at least %2.</source>
        <translation>Eventos insuficientes: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few cases without an event: the cohort has %1, and this job needs at least %2.</source>
        <translation>Casos sin evento insuficientes: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few different patients with an event: the cohort has %1, and this job needs at least %2.</source>
        <translation>Pacientes distintos con un evento insuficientes: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few followed patients in one of the parts to test on: the cohort has %1, and this job needs at least %2.</source>
        <translation>Pacientes con seguimiento insuficientes en una de las particiones de prueba: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few diagnoses that %3 or more patients share: the cohort has %1, and this job needs at least %2.</source>
        <translation>Diagnósticos comunes a %3 o más pacientes insuficientes: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few chronic diseases with enough new cases: the cohort has %1, and this job needs at least %2.</source>
        <translation>Pocas enfermedades crónicas con bastantes casos nuevos: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few cases of the diseases that the model ranks: the cohort has %1, and this job needs at least %2.</source>
        <translation>Casos insuficientes de las enfermedades que el modelo ordena: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>Too few groups of %3 patients who share a comorbidity: the cohort has %1, and this job needs at least %2.</source>
        <translation>Grupos de %3 pacientes con una comorbilidad común insuficientes: la cohorte tiene %1 y esta tarea necesita al menos %2.</translation>
    </message>
    <message>
        <source>The cohort&apos;s diagnoses do not predict this outcome.</source>
        <translation>Los diagnósticos de la cohorte no predicen este desenlace.</translation>
    </message>
    <message>
        <source>The fit did not settle on this cohort.</source>
        <translation>El ajuste no ha convergido con esta cohorte.</translation>
    </message>
    <message>
        <source>Patients without a recorded sex: %1. Check that the export includes it.</source>
        <translation>Pacientes sin sexo registrado: %1. Compruebe que la exportación lo incluye.</translation>
    </message>
    <message>
        <source>Patients without a birth date or age: %1. Check that the export includes one.</source>
        <translation>Pacientes sin fecha de nacimiento ni edad: %1. Compruebe que la exportación incluye alguna de las dos.</translation>
    </message>
    <message>
        <source>Patients without a recognised ICD code: %1. Records in SNOMED CT need a map to ICD-10.</source>
        <translation>Pacientes sin código CIE reconocido: %1. Las historias en SNOMED CT necesitan un mapa a la CIE-10.</translation>
    </message>
    <message>
        <source>Patients without a dated diagnosis: %1. Without dates, nobody can be followed from one year to the next.</source>
        <translation>Pacientes sin diagnóstico fechado: %1. Sin fechas, no se puede seguir a nadie de un año al siguiente.</translation>
    </message>
    <message>
        <source>Patients without a hospital stay: %1. This model needs records whose care setting is inpatient.</source>
        <translation>Pacientes sin ingreso hospitalario: %1. Este modelo necesita historias cuyo ámbito asistencial sea el ingreso.</translation>
    </message>
    <message>
        <source>Years whose next year is not on record to its end: %1. The records do not say until when they are complete (observed_to), so each patient&apos;s follow-up ends at their last entry. Give the date up to which they are complete.</source>
        <translation>Años cuyo año siguiente no está registrado hasta el final: %1. Las historias no indican hasta cuándo están completas (observed_to), por lo que el seguimiento de cada paciente acaba en su última entrada. Indique la fecha hasta la que están completas.</translation>
    </message>
    <message>
        <source>Years whose next year is not on record to its end: %1. A case needs a year with an entry and the whole calendar year after it, so export more years.</source>
        <translation>Años cuyo año siguiente no está registrado hasta el final: %1. Un caso necesita un año con alguna entrada y todo el año natural siguiente, así que exporte más años.</translation>
    </message>
    <message>
        <source>Years without dated visits, or with no emergency or inpatient care recorded for anyone in the next: %1. Without care settings, a new stroke cannot be told from an old one. The models of first diagnoses do not need them.</source>
        <translation>Años sin visitas fechadas, o en cuyo año siguiente no consta atención urgente ni ingreso de nadie: %1. Sin el ámbito asistencial no se distingue un ictus nuevo de uno antiguo. Los modelos de primeros diagnósticos no lo necesitan.</translation>
    </message>
    <message>
        <source>Years before the last change of ICD revision: %1. New diseases are counted only in the latest revision.</source>
        <translation>Años anteriores al último cambio de revisión de la CIE: %1. Las enfermedades nuevas solo se cuentan en la última revisión.</translation>
    </message>
    <message>
        <source>Records with fewer than two current diagnoses: %1. Check that the export holds whole histories.</source>
        <translation>Historias con menos de dos diagnósticos actuales: %1. Compruebe que la exportación contiene las historias completas.</translation>
    </message>
    <message>
        <source>The new model does better on these patients than the one in use.</source>
        <translation>En estos pacientes, el nuevo modelo rinde mejor que el que está en uso.</translation>
    </message>
    <message>
        <source>The local model does better on these patients than the bundled one.</source>
        <translation>En estos pacientes, el modelo local rinde mejor que el incluido.</translation>
    </message>
    <message>
        <source>The new model does not clearly do better than the one in use. There is no reason to change.</source>
        <translation>No está claro que el nuevo modelo rinda mejor que el que está en uso. No hay motivo para cambiar.</translation>
    </message>
    <message>
        <source>The local model does not clearly do better than the bundled one.</source>
        <translation>No está claro que el modelo local rinda mejor que el incluido.</translation>
    </message>
    <message>
        <source>The new model does worse on these patients than the one in use. Do not use it.</source>
        <translation>En estos pacientes, el nuevo modelo rinde peor que el que está en uso. No use el nuevo.</translation>
    </message>
    <message>
        <source>The local model does worse on these patients than the bundled one. Consider going back.</source>
        <translation>En estos pacientes, el modelo local rinde peor que el incluido. Considere volver a este último.</translation>
    </message>
    <message>
        <source>The new model&apos;s probabilities are closer, but it ranks worse than the one in use. Recalibrating that one is likely the better choice.</source>
        <translation>Las probabilidades del nuevo modelo son más exactas, pero ordena peor que el que está en uso. Probablemente sea mejor recalibrar este último.</translation>
    </message>
    <message>
        <source>The local model&apos;s probabilities are closer, but it ranks worse than the bundled one.</source>
        <translation>Las probabilidades del modelo local son más exactas, pero ordena peor que el incluido.</translation>
    </message>
    <message>
        <source>Its risks are about right overall: for every 100 events that it expects, %1 happened.</source>
        <translation>En conjunto, sus riesgos son aproximadamente correctos: por cada 100 eventos que espera, ocurrieron %1.</translation>
    </message>
    <message>
        <source>Its risks are too high: for every 100 events that it expects, %1 happened. Recalibration can put that right.</source>
        <translation>Sobrestima los riesgos: por cada 100 eventos que espera, ocurrieron %1. La recalibración puede corregirlo.</translation>
    </message>
    <message>
        <source>Its risks are too low: for every 100 events that it expects, %1 happened. Recalibration can put that right.</source>
        <translation>Subestima los riesgos: por cada 100 eventos que espera, ocurrieron %1. La recalibración puede corregirlo.</translation>
    </message>
    <message>
        <source>For every 100 events that it expects, %1 happened, but the difference may be chance.</source>
        <translation>Por cada 100 eventos que espera, ocurrieron %1, pero la diferencia puede deberse al azar.</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Nuevo modelo</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Modelo local</translation>
    </message>
    <message>
        <source>No stay ends in a death. Check that the export includes dates of death.</source>
        <translation>Ningún ingreso acaba en muerte. Compruebe que la exportación incluye las fechas de defunción.</translation>
    </message>
    <message>
        <source>On these patients it does worse than age and sex alone. Do not rely on it as it is.</source>
        <translation>En estos pacientes funciona peor que la edad y el sexo por sí solos. No confíe en él tal como está.</translation>
    </message>
    <message>
        <source>It ranks diseases better than age and sex alone do.</source>
        <translation>Ordena las enfermedades mejor que la edad y el sexo por sí solos.</translation>
    </message>
    <message>
        <source>It does not clearly rank diseases better than age and sex alone do.</source>
        <translation>No está claro que ordene las enfermedades mejor que la edad y el sexo por sí solos.</translation>
    </message>
    <message>
        <source>It tells who is at risk better than age and sex alone do.</source>
        <translation>Distingue quién está en riesgo mejor que la edad y el sexo por sí solos.</translation>
    </message>
    <message>
        <source>It does not clearly tell who is at risk better than age and sex alone do.</source>
        <translation>No está claro que distinga quién está en riesgo mejor que la edad y el sexo por sí solos.</translation>
    </message>
    <message>
        <source>With only %1 events, the figures are rough. About 100 are needed to trust them.</source>
        <translation>Con solo %1 eventos, las cifras son imprecisas. Hacen falta unos 100 para fiarse de ellas.</translation>
    </message>
    <message>
        <source>Patients whose follow-up had to end at their last entry: %1. Those who did not come back are left out, which distorts the event rate. Give the date up to which the records are complete.</source>
        <translation>Pacientes cuyo seguimiento tuvo que acabar en su última entrada: %1. Quienes no volvieron quedan fuera, lo que sesga la tasa de eventos. Indique la fecha hasta la que las historias están completas.</translation>
    </message>
    <message>
        <source>If the local model was fitted on these patients, its figures are too good, and so are those of a model that starts from it.</source>
        <translation>Si el modelo local se ajustó con estos pacientes, sus cifras son demasiado optimistas, y también las de un modelo que parta de él.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The document is about more than one patient.</source>
        <translation>El documento trata de más de un paciente.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date as this format writes it, and was left out.</source>
        <translation>«%1» no es una fecha válida en este formato y se ha omitido.</translation>
    </message>
    <message>
        <source>It is JSON, but holds no FHIR resource.</source>
        <translation>Es JSON, pero no contiene ningún recurso FHIR.</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut short: %1</source>
        <translation>El JSON está dañado o truncado: %1</translation>
    </message>
    <message>
        <source>An entry does not say which of the patients it belongs to, so it was left out.</source>
        <translation>Una entrada no indica a qué paciente pertenece y se ha omitido.</translation>
    </message>
    <message>
        <source>It holds only part of an export, such as one page of a search. The rest was not fetched, so diagnoses may be missing.</source>
        <translation>Contiene solo parte de una exportación, como una página de una búsqueda. El resto no se ha obtenido, por lo que pueden faltar diagnósticos.</translation>
    </message>
    <message>
        <source>The HL7 messages name no patient.</source>
        <translation>Los mensajes HL7 no identifican a ningún paciente.</translation>
    </message>
    <message>
        <source>It is XML or HTML, but neither a CDA document nor FHIR. If it is a table, save it as CSV or xlsx.</source>
        <translation>Es XML o HTML, pero no un documento CDA ni FHIR. Si es una tabla, guárdela como CSV o xlsx.</translation>
    </message>
    <message>
        <source>No patient was found.</source>
        <translation>No se ha encontrado ningún paciente.</translation>
    </message>
    <message>
        <source>There is not enough memory for this import. Import fewer patients at a time.</source>
        <translation>No hay memoria suficiente para esta importación. Importe menos pacientes cada vez.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 MB. Export fewer patients at a time.</source>
        <translation>Supera el límite de %1 MB. Exporte menos pacientes cada vez.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>Su anidamiento supera el límite de %1 niveles.</translation>
    </message>
    <message>
        <source>It is not a record in any known format.</source>
        <translation>No es una historia en ningún formato conocido.</translation>
    </message>
    <message>
        <source>Further warnings that are not listed: %1.</source>
        <translation>Otros avisos que no se muestran: %1.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Se ha cancelado la importación.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 patients. Import fewer at a time.</source>
        <translation>Una importación admite hasta %L1 pacientes. Importe menos cada vez.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 diagnoses and visits. Import fewer patients at a time.</source>
        <translation>Una importación admite hasta %L1 diagnósticos y visitas. Importe menos pacientes cada vez.</translation>
    </message>
    <message>
        <source>One import can hold up to %1 MB of text. Import fewer patients at a time.</source>
        <translation>Una importación admite hasta %1 MB de texto. Importe menos pacientes cada vez.</translation>
    </message>
    <message>
        <source>One import can hold up to %L1 table cells. Import fewer patients at a time.</source>
        <translation>Una importación admite hasta %L1 celdas. Importe menos pacientes cada vez.</translation>
    </message>
    <message>
        <source>Patient %1 has another sex or birth date than in an earlier record, so the two were kept apart.</source>
        <translation>El paciente %1 tiene otro sexo o fecha de nacimiento que en una historia anterior, por lo que se han mantenido separadas.</translation>
    </message>
    <message>
        <source>It is not a SNOMED CT to ICD-10 map: expected the columns referencedComponentId, mapRule and mapTarget.</source>
        <translation>No es un mapa de SNOMED CT a CIE-10: se esperaban las columnas referencedComponentId, mapRule y mapTarget.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %L1 files.</source>
        <translation>Supera el límite de %L1 archivos.</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>El archivo comprimido está dañado o truncado.</translation>
    </message>
    <message>
        <source>It is protected by a password. Unpack it first.</source>
        <translation>Está protegido con contraseña. Descomprímalo primero.</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short.</source>
        <translation>El paquete de archivos está dañado o truncado.</translation>
    </message>
    <message>
        <source>Archives are nested more than %1 deep.</source>
        <translation>Hay archivos comprimidos anidados en más de %1 niveles.</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>No se puede abrir: %1.</translation>
    </message>
    <message>
        <source>It is not a workbook that can be read. It may be damaged or protected by a password. Save it as xlsx or CSV.</source>
        <translation>No es un libro que se pueda leer. Puede estar dañado o protegido con contraseña. Guárdelo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>Unpack this xls workbook first, or save it as xlsx.</source>
        <translation>Descomprima primero este libro xls, o guárdelo como xlsx.</translation>
    </message>
    <message>
        <source>Birth years have two digits, as in &quot;%1&quot;. They were read as less than 100 years ago.</source>
        <translation>Los años de nacimiento tienen dos cifras, como en «%1». Se han leído como de hace menos de 100 años.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; could have the day or the month first. Say which with --date-order day-first or --date-order month-first.</source>
        <translation>En la fecha «%1» puede ir primero el día o el mes. Indíquelo con --date-order day-first o --date-order month-first.</translation>
    </message>
    <message>
        <source>Codes were saved as numbers, so &quot;%1&quot; may have lost leading zeros and be another disease. Export them as text, or pass --leading-zeros kept to read them as they stand, or --leading-zeros dropped to leave the doubtful ones unused.</source>
        <translation>Los códigos se guardaron como números, por lo que «%1» puede haber perdido ceros iniciales y ser otra enfermedad. Expórtelos como texto, o use --leading-zeros kept para leerlos tal cual, o --leading-zeros dropped para no usar los dudosos.</translation>
    </message>
    <message>
        <source>The ICD-9 codes have lost their leading zeros. They were restored where only one reading is possible. Codes with two readings, such as &quot;%1&quot;, were not used: correct them in the record, or export the codes as text.</source>
        <translation>Los códigos CIE-9 han perdido sus ceros iniciales. Se han restituido donde solo cabe una lectura. Los códigos con dos lecturas, como «%1», no se han usado: corríjalos en la historia, o exporte los códigos como texto.</translation>
    </message>
    <message>
        <source>Or pass --leading-zeros kept to read every code as it stands.</source>
        <translation>O use --leading-zeros kept para leer cada código tal cual.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; is not a date, and was left out wherever it occurs.</source>
        <translation>«%1», en la columna «%2», no es una fecha y se ha omitido dondequiera que aparece.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column &quot;%2&quot; was not understood, and was left out wherever it occurs.</source>
        <translation>«%1», en la columna «%2», no se ha entendido y se ha omitido dondequiera que aparece.</translation>
    </message>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Hay unas comillas que se abren y no se cierran.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 columns.</source>
        <translation>Supera el límite de %L1 columnas.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %L1 cells. Save it as CSV.</source>
        <translation>El libro supera el límite de %L1 celdas. Guárdelo como CSV.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the patient, the date and the diagnosis. Name them by header or position, for instance: %1</source>
        <translation>No está claro qué columnas contienen el paciente, la fecha y el diagnóstico. Indíquelas por encabezado o posición, por ejemplo: %1</translation>
    </message>
    <message>
        <source>The row does not say which patient it belongs to, so it was left out.</source>
        <translation>La fila no indica a qué paciente pertenece y se ha omitido.</translation>
    </message>
    <message>
        <source>Patient %1 has another sex or birth date here than in an earlier row. Check that the identifier belongs to one person.</source>
        <translation>El paciente %1 tiene aquí otro sexo o fecha de nacimiento que en una fila anterior. Compruebe que el identificador es de una sola persona.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the identifier &quot;%1&quot;, so patients could be mixed up. Export identifiers as text.</source>
        <translation>Una hoja de cálculo ha redondeado el identificador «%1», por lo que podrían confundirse pacientes. Exporte los identificadores como texto.</translation>
    </message>
    <message>
        <source>The row has more cells than the header, so some may be in the wrong column.</source>
        <translation>La fila tiene más celdas que el encabezado, por lo que algunas pueden estar en la columna equivocada.</translation>
    </message>
    <message>
        <source>It has a header but no rows.</source>
        <translation>Tiene encabezado, pero no filas.</translation>
    </message>
    <message>
        <source>It was left out, as none of its columns is to be read.</source>
        <translation>Se ha omitido porque no hay que leer ninguna de sus columnas.</translation>
    </message>
    <message>
        <source>Its name says that it holds no diagnoses, so it was left out. If it does, rename it.</source>
        <translation>Su nombre indica que no contiene diagnósticos, por lo que se ha omitido. Si los contiene, cámbiele el nombre.</translation>
    </message>
    <message>
        <source>No column of diagnoses was found, so it was left out.</source>
        <translation>No se ha encontrado ninguna columna de diagnósticos, por lo que se ha omitido la tabla.</translation>
    </message>
    <message>
        <source>If there is one, name it with --column.</source>
        <translation>Si hay una, indíquela con --column.</translation>
    </message>
    <message>
        <source>No column of diagnoses was found.</source>
        <translation>No se ha encontrado ninguna columna de diagnósticos.</translation>
    </message>
    <message>
        <source>The workbook is damaged.</source>
        <translation>El libro está dañado.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut short at byte %1: %2.</source>
        <translation>El XML está dañado o truncado en el byte %1: %2.</translation>
    </message>
    <message>
        <source>Code %1 of patient %2 exists in both ICD-9 and ICD-10, so it was not used. Correct it in the record.</source>
        <translation>El código %1 del paciente %2 existe en la CIE-9 y en la CIE-10, por lo que no se ha usado. Corríjalo en la historia.</translation>
    </message>
    <message>
        <source>Or pass --revision 9 or --revision 10.</source>
        <translation>O use --revision 9 o --revision 10.</translation>
    </message>
</context>
</TS>
