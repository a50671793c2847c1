# What Pinion has beside its programs, on every system.
set(data share/pinion)
install(DIRECTORY docs examples samples scenes stdlib-scripts templates DESTINATION ${data}
    PATTERN node_modules EXCLUDE PATTERN examples/CMakeLists.txt EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION ${data})
foreach(font DejaVuSans DejaVuSansMono)
    find_file(PINION_FONT_${font} ${font}.ttf PATHS /usr/share/fonts NO_DEFAULT_PATH REQUIRED
        PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu-sans-mono-fonts dejavu truetype TTF)
    file(REAL_PATH ${PINION_FONT_${font}} file)
    install(FILES ${file} DESTINATION ${data}/fonts RENAME ${font}.ttf)
    configure_file(${file} ${PROJECT_BINARY_DIR}/fonts/${font}.ttf COPYONLY)
endforeach()

set(made ${PROJECT_BINARY_DIR}/package-files)
file(GLOB licenses ${PINION_LICENSES}/*.txt ${PINION_TOOL_LICENSES}/*.txt)
file(WRITE ${made}/copyright "Pinion's own sources state no licence.
It includes work of others. Their copyright notices and licences are in licenses/, beside this file.
")
install(FILES ${licenses} DESTINATION share/doc/pinion/licenses)
install(FILES ${made}/copyright DESTINATION share/doc/pinion)
