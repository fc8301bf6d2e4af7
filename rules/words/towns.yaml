# Smaller towns where books are printed, and the names that other languages give to the large ones.
version: 1
classes:
  city:
    words: [
      Alessandria, Ancona, Aosta, Arezzo, Ascoli Piceno, Assisi, Asti, Avellino, Belluno, Benevento, Bolzano, Brindisi,
      Caserta, Catanzaro, Cesena, Città del Vaticano, Città di Castello, Como, Cosenza, Cremona, Cuneo, Faenza, Foggia,
      Foligno, Forlì, Gorizia, Imola, La Spezia, Lecce, Livorno, Lodi, Lucca, Macerata, Mantova, Matera, Monza, Novara,
      Pesaro, Pescara, Piacenza, Pistoia, Pordenone, Potenza, Prato, Ravenna, Reggio Calabria, Reggio Emilia, Rimini,
      Rovereto, Rovigo, Salerno, Sassari, Savona, Siracusa, Spoleto, Taranto, Teramo, Terni, Treviso, Udine, Urbino,
      Varese, Vercelli, Vicenza, Viterbo,
      Amburgo, Berlino, Colonia, Francoforte, Ginevra, Lipsia, Londra, Monaco di Baviera, Parigi, Stoccarda, Zurigo,
      Londres, Nueva York, Nova York, Nova Iorque, Ginebra, Genebra, Bruselas, Venise, Vienne, La Haye, Cologne,
      Amstelodami, Basileae, Berolini, Bononiae, Florentiae, Hafniae, Holmiae, Lipsiae, Londini, Lugduni, Mediolani,
      Oxonii, Parisiis, Romae, Venetia, Venetiis, Vindobonae,
      Frankfurt a M, Frankfurt am Main, Frankfurt M, Frankfurt Main, Freiburg i Br, Freiburg im Breisgau, Halle a S,
      Reinbek b Hamburg, Reinbek bei Hamburg, Bad Heilbrunn, Bad Homburg, Bamberg, Bayreuth, Chemnitz, Duisburg,
      Erfurt, Gießen, Gotha, Greifswald, Gütersloh, Hildesheim, Klagenfurt, Koblenz, Lüneburg, Magdeburg, Neuwied,
      Oldenburg, Osnabrück, Paderborn, Passau, Rostock, Schwalbach, Siegen, Sigmaringen, Trier, Weimar, Wolfenbüttel,
      Wuppertal,
      Amiens, Angers, Arles, Arras, Avignon, Besançon, Brest, Caen, Chambéry, Clermont-Ferrand, Dijon, La Rochelle,
      Le Mans, Limoges, Louvain-la-Neuve, Metz, Nancy, Nanterre, Neuchâtel, Orléans, Pau, Perpignan, Pessac, Poitiers,
      Reims, Rouen, Saint-Denis, Saint-Étienne, Sherbrooke, Tours, Versailles, "Villeneuve-d'Ascq", "Villeneuve-d’Ascq",
      Alcalá de Henares, Alicante, Almería, Badajoz, Burgos, Cáceres, Cádiz, Castellón, Gijón, Girona, Huelva, Jaén,
      La Plata, Lleida, Logroño, Mendoza, Murcia, Oviedo, Pamplona, Puebla, Rosario, Santander, Valladolid, Valparaíso,
      Vigo, Xalapa,
      Aracaju, Aveiro, Bauru, Belém, Braga, Campina Grande, Campo Grande, Cuiabá, Évora, Goiânia, João Pessoa,
      Juiz de Fora, Londrina, Maceió, Manaus, Marília, Maringá, Natal, Niterói, Pelotas, Petrópolis, Piracicaba,
      Ribeirão Preto, Santa Maria, São Carlos, São Leopoldo, São Luís, Teresina, Uberlândia, Viçosa, Vitória,
    ]
