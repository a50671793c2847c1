# CPack runs this on the installed tree, to make it what Debian expects of a package.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(REMOVE_RECURSE ${share}/pinion/fonts)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/pinion/changelog "pinion (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${share}/doc/pinion/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n ${share}/man/man1/pinion.1 ${share}/doc/pinion/changelog COMMAND_ERROR_IS_FATAL ANY)
